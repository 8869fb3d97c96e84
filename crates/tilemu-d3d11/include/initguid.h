// The headers that follow this one define their GUIDs. The definitions are weak, so that several files may do so.
#include "windows.h"

#undef DEFINE_GUID
#ifdef __cplusplus
#define DEFINE_GUID(name, a, b, c, ...) extern "C" __attribute__((weak)) const GUID name = {a, b, c, {__VA_ARGS__}}
#else
#define DEFINE_GUID(name, a, b, c, ...) __attribute__((weak)) const GUID name = {a, b, c, {__VA_ARGS__}}
#endif
