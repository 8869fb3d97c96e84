//! ID3D11InfoQueue, against its reference.

use std::{ffi::CStr, ptr, slice};

use crate::support::*;

const ERROR: D3D11_MESSAGE_SEVERITY = D3D11_MESSAGE_SEVERITY_ERROR;
const WARNING: D3D11_MESSAGE_SEVERITY = D3D11_MESSAGE_SEVERITY_WARNING;
const INFO: D3D11_MESSAGE_SEVERITY = D3D11_MESSAGE_SEVERITY_INFO;

fn queue() -> (Gpu, ID3D11InfoQueue) {
    let gpu = Gpu::new();
    let queue = gpu.device.cast().unwrap();
    (gpu, queue)
}

fn add(queue: &ID3D11InfoQueue, severity: D3D11_MESSAGE_SEVERITY, id: i32, text: &CStr) {
    let (category, text) = (D3D11_MESSAGE_CATEGORY_SHADER, PCSTR(text.as_ptr().cast()));
    unsafe { queue.AddMessage(category, severity, D3D11_MESSAGE_ID(id), text) }.unwrap();
}

/// The message, whose description no longer points anywhere, and that description.
fn message(queue: &ID3D11InfoQueue, index: u64) -> (D3D11_MESSAGE, String) {
    let (mut room, mut length) = ([0_u64; 512], 4096);
    let message = room.as_mut_ptr().cast::<D3D11_MESSAGE>();
    unsafe {
        queue.GetMessage(index, Some(message), &mut length).unwrap();
        assert_eq!(length, size_of::<D3D11_MESSAGE>() + (*message).DescriptionByteLength);
        (*message, PCSTR((*message).pDescription).text().unwrap())
    }
}

fn criteria(severities: &[D3D11_MESSAGE_SEVERITY], ids: &[D3D11_MESSAGE_ID]) -> D3D11_INFO_QUEUE_FILTER_DESC {
    D3D11_INFO_QUEUE_FILTER_DESC {
        NumSeverities: severities.len() as u32,
        pSeverityList: severities.as_ptr().cast_mut(),
        NumIDs: ids.len() as u32,
        pIDList: ids.as_ptr().cast_mut(),
        ..Default::default()
    }
}

#[test]
fn every_repeat_of_a_report_is_stored_as_an_error() {
    let (gpu, queue) = queue();
    (0..3).for_each(|_| _ = unsafe { queue.PushStorageFilter(ptr::null()) });
    let (last, text) = message(&queue, 2);
    assert_eq!((last.Severity, last.Category), (ERROR, D3D11_MESSAGE_CATEGORY_EXECUTION));
    assert_eq!((last.ID.0, last.DescriptionByteLength), (0x3F_0000 + 21, text.len() + 1));
    assert_eq!(gpu.take_reports().len(), 3);
}

#[test]
fn the_oldest_messages_go_past_the_limit() {
    let (gpu, queue) = queue();
    unsafe {
        assert_eq!(queue.GetMessageCountLimit(), 1024);
        queue.SetMessageCountLimit(2).unwrap();
        [c"a", c"b", c"c"].iter().for_each(|text| add(&queue, INFO, 0, text));
        assert_eq!(queue.GetNumMessagesDiscardedByMessageCountLimit(), 1);
    }
    assert_eq!(gpu.take_reports(), ["b", "c"]);
}

#[test]
fn only_the_top_storage_filter_counts_and_its_deny_list_wins() {
    let (gpu, queue) = queue();
    let filter = D3D11_INFO_QUEUE_FILTER {
        AllowList: criteria(&[ERROR, WARNING], &[]),
        DenyList: criteria(&[], &[D3D11_MESSAGE_ID(7)]),
    };
    unsafe {
        let depth = queue.GetStorageFilterStackSize();
        queue.PushStorageFilter(&filter).unwrap();
        add(&queue, INFO, 0, c"not allowed");
        add(&queue, ERROR, 7, c"denied");
        add(&queue, WARNING, 0, c"allowed");
        queue.PushCopyOfStorageFilter().unwrap();
        add(&queue, INFO, 0, c"not allowed by the copy");
        queue.ClearStorageFilter();
        add(&queue, INFO, 0, c"cleared");
        assert_eq!(queue.GetStorageFilterStackSize(), depth + 2);
        queue.PopStorageFilter();
        add(&queue, ERROR, 7, c"denied again");
        assert_eq!(
            (queue.GetNumMessagesAllowedByStorageFilter(), queue.GetNumMessagesDeniedByStorageFilter()),
            (2, 4)
        );
    }
    assert_eq!(gpu.take_reports(), ["allowed", "cleared"]);
}

#[test]
fn a_retrieval_filter_hides_messages_and_keeps_them() {
    let (gpu, queue) = queue();
    add(&queue, INFO, 0, c"hidden");
    add(&queue, ERROR, 0, c"shown");
    unsafe {
        queue
            .PushRetrievalFilter(&D3D11_INFO_QUEUE_FILTER {
                DenyList: criteria(&[INFO], &[]),
                ..Default::default()
            })
            .unwrap();
        assert_eq!(
            (queue.GetNumStoredMessages(), queue.GetNumStoredMessagesAllowedByRetrievalFilter()),
            (2, 1)
        );
        assert_eq!(message(&queue, 0).1, "shown");
        assert_eq!(code(queue.GetMessage(1, None, &mut 0)), E_INVALIDARG);
        queue.PopRetrievalFilter();
    }
    assert_eq!(gpu.take_reports(), ["hidden", "shown"]);
}

#[test]
fn a_filter_is_read_back_with_all_its_entries() {
    let (gpu, queue) = queue();
    let (mut room, mut length) = ([0_u64; 64], 0);
    let out = room.as_mut_ptr().cast::<D3D11_INFO_QUEUE_FILTER>();
    unsafe {
        for ids in [&[D3D11_MESSAGE_ID(5)][..], &[D3D11_MESSAGE_ID(6), D3D11_MESSAGE_ID(7)]] {
            let entries = D3D11_INFO_QUEUE_FILTER { DenyList: criteria(&[INFO], ids), ..Default::default() };
            queue.AddStorageFilterEntries(&entries).unwrap();
        }
        queue.GetStorageFilter(None, &mut length).unwrap();
        assert_eq!(length, size_of::<D3D11_INFO_QUEUE_FILTER>() + 5 * 4);
        assert_eq!(code(queue.GetStorageFilter(Some(out), &mut (length - 1))), E_INVALIDARG);
        gpu.assert_reported("GetStorageFilter was rejected");

        queue.GetStorageFilter(Some(out), &mut length).unwrap();
        let D3D11_INFO_QUEUE_FILTER { AllowList: allow, DenyList: deny } = *out;
        assert_eq!(allow, D3D11_INFO_QUEUE_FILTER_DESC::default());
        assert_eq!(slice::from_raw_parts(deny.pSeverityList, deny.NumSeverities as usize), [INFO, INFO]);
        assert_eq!(
            slice::from_raw_parts(deny.pIDList, deny.NumIDs as usize),
            [5, 6, 7].map(D3D11_MESSAGE_ID)
        );
    }
}

#[test]
fn a_null_filter_or_list_is_rejected() {
    let (gpu, queue) = queue();
    let mut filter = D3D11_INFO_QUEUE_FILTER::default();
    filter.DenyList.NumIDs = 1;
    for (filter, name) in [(ptr::null(), "pFilter is NULL"), (&raw const filter, "pIDList is NULL")] {
        assert_eq!(code(unsafe { queue.PushStorageFilter(filter) }), E_INVALIDARG);
        gpu.assert_reported(name);
    }
}

#[test]
fn each_break_is_set_and_cleared_by_itself() {
    let (_gpu, queue) = queue();
    unsafe {
        [ERROR, WARNING, WARNING]
            .iter()
            .for_each(|&severity| queue.SetBreakOnSeverity(severity, true).unwrap());
        queue.SetBreakOnSeverity(WARNING, false).unwrap();
        assert_eq!(
            [ERROR, WARNING].map(|severity| queue.GetBreakOnSeverity(severity).as_bool()),
            [true, false]
        );
        assert!(!queue.GetBreakOnID(D3D11_MESSAGE_ID(ERROR.0)).as_bool());
    }
}
