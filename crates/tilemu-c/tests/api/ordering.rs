//! Barriers, submits, fences and scratch tiles.

use crate::rig::*;

/// Writes a pool tile through one buffer, does something, and reads it through another.
fn is_ordered(rig: Rig, between: impl FnOnce(&Rig, [TilemuResource; 2])) -> bool {
    let buffers @ [first, second] = [0; 2].map(|tile| rig.mapped(rig.buffer(TILE), tile));
    assert_eq!(rig.write(first), 0);
    between(&rig, buffers);
    let result = rig.read(second);
    assert!(result == 0 || last_error().contains("missing-barrier"), "{}", last_error());
    result == 0
}

#[test]
fn barriers_submits_and_scratch_tiles() {
    let null = TilemuResource(0);
    assert!(!is_ordered(Rig::new(), |_, _| {}));
    assert!(is_ordered(Rig::new(), |rig, [first, second]| ok!(tilemu_barrier_at(rig.device, first, second))));
    assert!(!is_ordered(Rig::new(), |rig, [first, second]| ok!(tilemu_barrier_at(
        rig.device, second, first
    ))));
    assert!(is_ordered(Rig::new(), |rig, _| ok!(tilemu_barrier_at(rig.device, null, null))));
    assert!(!is_ordered(Rig::new(), |rig, _| ok!(tilemu_submit_at(rig.device))));
    assert!(is_ordered(Rig::d3d12(), |rig, _| ok!(tilemu_submit_at(rig.device))));
    assert!(is_ordered(Rig::new(), |rig, _| ok!(tilemu_mark_scratch_at(rig.device, rig.pool, 0))));
}

#[test]
fn a_wait_orders_only_what_came_before_its_value() {
    // The fence starts at 1, and the last write comes between the two signals.
    for (signals, wait, orders) in
        [([2, 4], 1, false), ([2, 4], 2, false), ([2, 4], 3, true), ([2, 4], 4, true), ([5, 0], 0, true)]
    {
        let is_ordered = is_ordered(Rig::new(), |rig, [first, _]| {
            let fence = out!(tilemu_create_fence_at(rig.device, 1));
            ok!(tilemu_signal_at(rig.device, fence, signals[0]));
            assert_eq!(rig.write(first), 0);
            ok!(tilemu_signal_at(rig.device, fence, signals[1]));
            fails!(E_INVALIDARG, "would never end", tilemu_wait_for_fence_at(rig.device, fence, 6));
            ok!(tilemu_wait_for_fence_at(rig.device, fence, wait));
            ok!(tilemu_wait_for_fence_at(rig.device, fence, wait));
            ok!(tilemu_release_fence_at(rig.device, fence));
        });
        assert_eq!(is_ordered, orders, "{signals:?}, {wait}");
    }
}

#[test]
fn a_fence_completes_only_as_far_as_some_wait_has_covered_it() {
    let rig = Rig::d3d12();
    let [fence, other] = [7, 0].map(|initial| out!(tilemu_create_fence_at(rig.device, initial)));
    for (fence, value) in [(fence, 10), (fence, 20), (other, 1), (fence, 3)] {
        ok!(tilemu_signal_at(rig.device, fence, value));
    }
    let completed = || out!(tilemu_get_completed_value_at(rig.device, fence));
    assert_eq!(completed(), 7);
    ok!(tilemu_wait_for_fence_at(rig.device, fence, 9));
    assert_eq!(completed(), 10);
    ok!(tilemu_wait_for_fence_at(rig.device, other, 1));
    assert_eq!(completed(), 20);
    ok!(tilemu_wait_idle_at(rig.device));
    assert_eq!(completed(), 3);
}
