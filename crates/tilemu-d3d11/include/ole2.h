// Direct3D's headers include this one by name.
#include "windows.h"
