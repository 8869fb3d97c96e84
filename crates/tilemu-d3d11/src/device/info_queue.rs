//! ID3D11InfoQueue. Every device has it, with or without `D3D11_CREATE_DEVICE_DEBUG`.

use tilemu_d3d11_bindings::*;

use super::object::Device;
use crate::{
    com::{Object, array, required},
    emulator::{Criteria, Failure, Fallible, Filter, Message},
};

const STRING_FROM_APPLICATION: D3D11_MESSAGE_ID = D3D11_MESSAGE_ID(11);

/// The methods of one stack of filters, which the interface has twice.
macro_rules! filter_methods {
    ($stack:ident: $add:ident, $get:ident, $clear:ident, $push_empty:ident, $push_copy:ident, $push:ident, $pop:ident, $size:ident) => {
        fn $add(&self, filter: In<D3D11_INFO_QUEUE_FILTER>) -> HRESULT {
            let read = self.emulator().guard(stringify!($add), || read_filter(filter));
            read.map(|filter| self.emulator().messages().$stack.add_entries(filter)).into()
        }

        fn $get(&self, filter: Out<D3D11_INFO_QUEUE_FILTER>, length: Out<usize>) -> HRESULT {
            let top = self.emulator().messages().$stack.top();
            self.emulator()
                .guard(stringify!($get), || write_filter(&top, filter, length))
                .unwrap_or_else(HRESULT::from)
        }

        fn $clear(&self) {
            self.emulator().messages().$stack.clear_top();
        }

        fn $push_empty(&self) -> HRESULT {
            self.emulator().messages().$stack.0.push(Filter::default());
            S_OK
        }

        fn $push_copy(&self) -> HRESULT {
            let stack = &mut self.emulator().messages().$stack;
            stack.0.push(stack.top());
            S_OK
        }

        fn $push(&self, filter: In<D3D11_INFO_QUEUE_FILTER>) -> HRESULT {
            let read = self.emulator().guard(stringify!($push), || read_filter(filter));
            read.map(|filter| self.emulator().messages().$stack.0.push(filter)).into()
        }

        fn $pop(&self) {
            self.emulator().messages().$stack.0.pop();
        }

        fn $size(&self) -> u32 {
            self.emulator().messages().$stack.0.len() as u32
        }
    };
}

/// The setter and the getter of one list of things to break on.
macro_rules! break_methods {
    ($list:ident, $type:ty: $set:ident, $get:ident) => {
        fn $set(&self, value: $type, enables: BOOL) -> HRESULT {
            let list = &mut self.emulator().messages().breaks_on.$list;
            list.retain(|&listed| listed != value.0);
            list.extend(enables.as_bool().then_some(value.0));
            S_OK
        }

        fn $get(&self, value: $type) -> BOOL {
            self.emulator().messages().breaks_on.$list.contains(&value.0).into()
        }
    };
}

impl ID3D11InfoQueue_Impl for Object<Device> {
    fn SetMessageCountLimit(&self, limit: u64) -> HRESULT {
        self.emulator().messages().set_limit(limit);
        S_OK
    }

    fn ClearStoredMessages(&self) {
        self.emulator().messages().clear();
    }

    fn GetMessage(&self, index: u64, message: Out<D3D11_MESSAGE>, length: Out<usize>) -> HRESULT {
        let found = usize::try_from(index).ok().and_then(|index| self.emulator().messages().retrieve(index));
        // A program may ask until it is refused, and a report would then give it one more message for ever.
        let found = found.ok_or(Failure::quiet(E_INVALIDARG));
        self.emulator()
            .guard("GetMessage", || write_message(&found?, message, length))
            .unwrap_or_else(HRESULT::from)
    }

    fn GetNumMessagesAllowedByStorageFilter(&self) -> u64 {
        self.emulator().messages().allowed
    }

    fn GetNumMessagesDeniedByStorageFilter(&self) -> u64 {
        self.emulator().messages().denied
    }

    fn GetNumStoredMessages(&self) -> u64 {
        self.emulator().messages().stored()
    }

    fn GetNumStoredMessagesAllowedByRetrievalFilter(&self) -> u64 {
        self.emulator().messages().retrievable().count() as u64
    }

    fn GetNumMessagesDiscardedByMessageCountLimit(&self) -> u64 {
        self.emulator().messages().discarded
    }

    fn GetMessageCountLimit(&self) -> u64 {
        self.emulator().messages().limit()
    }

    filter_methods!(storage_filters: AddStorageFilterEntries, GetStorageFilter, ClearStorageFilter, PushEmptyStorageFilter,
        PushCopyOfStorageFilter, PushStorageFilter, PopStorageFilter, GetStorageFilterStackSize);
    filter_methods!(retrieval_filters: AddRetrievalFilterEntries, GetRetrievalFilter, ClearRetrievalFilter,
        PushEmptyRetrievalFilter, PushCopyOfRetrievalFilter, PushRetrievalFilter, PopRetrievalFilter,
        GetRetrievalFilterStackSize);

    fn AddMessage(
        &self,
        category: D3D11_MESSAGE_CATEGORY,
        severity: D3D11_MESSAGE_SEVERITY,
        id: D3D11_MESSAGE_ID,
        description: PCSTR,
    ) -> HRESULT {
        let result = self.emulator().guard("AddMessage", || {
            // SAFETY: Direct3D asks for a C string.
            let text = required(unsafe { description.text() }, "pDescription")?;
            self.emulator().add_message(&Message {
                category: category.0,
                severity: severity.0,
                id: id.0,
                text,
            });
            Ok(())
        });
        result.into()
    }

    fn AddApplicationMessage(&self, severity: D3D11_MESSAGE_SEVERITY, description: PCSTR) -> HRESULT {
        self.AddMessage(
            D3D11_MESSAGE_CATEGORY_APPLICATION_DEFINED,
            severity,
            STRING_FROM_APPLICATION,
            description,
        )
    }

    break_methods!(categories, D3D11_MESSAGE_CATEGORY: SetBreakOnCategory, GetBreakOnCategory);
    break_methods!(severities, D3D11_MESSAGE_SEVERITY: SetBreakOnSeverity, GetBreakOnSeverity);
    break_methods!(ids, D3D11_MESSAGE_ID: SetBreakOnID, GetBreakOnID);

    fn SetMuteDebugOutput(&self, mutes: BOOL) {
        self.emulator().messages().is_muted = mutes.as_bool();
    }

    fn GetMuteDebugOutput(&self) -> BOOL {
        self.emulator().messages().is_muted.into()
    }
}

fn read_filter(filter: In<D3D11_INFO_QUEUE_FILTER>) -> Fallible<Filter> {
    let list = |first: *const i32, count: u32, name: &str| match count {
        0 => Ok(Vec::new()),
        // SAFETY: the filter promises `count` enums, each of which is an `i32`.
        _ => required(unsafe { array(In::new(first), count, name) }?, name).map(<[i32]>::to_vec),
    };
    let criteria = |desc: &D3D11_INFO_QUEUE_FILTER_DESC| -> Fallible<_> {
        Ok(Criteria {
            categories: list(desc.pCategoryList.cast(), desc.NumCategories, "pCategoryList")?,
            severities: list(desc.pSeverityList.cast(), desc.NumSeverities, "pSeverityList")?,
            ids: list(desc.pIDList.cast(), desc.NumIDs, "pIDList")?,
        })
    };
    let filter = required(filter.get(), "pFilter")?;
    Ok(Filter { allow: criteria(&filter.AllowList)?, deny: criteria(&filter.DenyList)? })
}

/// Gives a structure, followed by what it points to. `header` is told where that will be. With NULL for `out`, the
/// program asks only for the length.
fn write_with_tail<T>(
    out: Out<T>,
    length: Out<usize>,
    tail: &[u8],
    header: impl FnOnce(*mut u8) -> T,
) -> Fallible<HRESULT> {
    let needed = size_of::<T>() + tail.len();
    required((!length.is_null()).then_some(()), "the pointer to the length")?;
    if out.is_null() {
        length.write(needed);
        return Ok(S_FALSE);
    }
    if let Some(room) = length.read().filter(|&room| room < needed) {
        return Err(Failure::invalid(format!("the buffer has {room} bytes, but the answer has {needed}")));
    }
    let after_header = out.as_ptr().wrapping_add(1).cast::<u8>();
    // SAFETY: the program has promised at least `needed` bytes.
    unsafe { after_header.copy_from_nonoverlapping(tail.as_ptr(), tail.len()) };
    out.write(header(after_header));
    length.write(needed);
    Ok(S_OK)
}

fn write_message(message: &Message, out: Out<D3D11_MESSAGE>, length: Out<usize>) -> Fallible<HRESULT> {
    let text = [message.text.as_bytes(), b"\0"].concat();
    write_with_tail(out, length, &text, |start| D3D11_MESSAGE {
        Category: D3D11_MESSAGE_CATEGORY(message.category),
        Severity: D3D11_MESSAGE_SEVERITY(message.severity),
        ID: D3D11_MESSAGE_ID(message.id),
        pDescription: start,
        DescriptionByteLength: text.len(),
    })
}

fn write_filter(filter: &Filter, out: Out<D3D11_INFO_QUEUE_FILTER>, length: Out<usize>) -> Fallible<HRESULT> {
    let sides = [&filter.allow, &filter.deny].map(|side| [&side.categories, &side.severities, &side.ids]);
    let tail: Vec<u8> =
        sides.iter().flatten().copied().flatten().flat_map(|entry| entry.to_ne_bytes()).collect();
    write_with_tail(out, length, &tail, |mut next| {
        let mut place = |list: &Vec<i32>| {
            let start = if list.is_empty() { std::ptr::null_mut() } else { next };
            next = next.wrapping_add(size_of_val(&list[..]));
            (list.len() as u32, start)
        };
        let [AllowList, DenyList] = sides.map(|lists| {
            let [categories, severities, ids] = lists.map(&mut place);
            D3D11_INFO_QUEUE_FILTER_DESC {
                NumCategories: categories.0,
                pCategoryList: categories.1.cast(),
                NumSeverities: severities.0,
                pSeverityList: severities.1.cast(),
                NumIDs: ids.0,
                pIDList: ids.1.cast(),
            }
        });
        D3D11_INFO_QUEUE_FILTER { AllowList, DenyList }
    })
}
