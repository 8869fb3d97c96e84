//! What no COM method can be made to show.

use tilemu_d3d11_bindings::{DXGI_ERROR_NOT_FOUND, E_FAIL, E_INVALIDARG, HRESULT};

use super::{
    calls::Emulator,
    failure::{Failure, Fallible},
};

/// The method's code, and the first line of each message that it leaves.
fn outcome_of(body: impl FnOnce(&Emulator, &tilemu::Device) -> Fallible) -> (HRESULT, Vec<String>) {
    let emulator = Emulator::from_environment().unwrap();
    let code = emulator.call("Draw", |device| body(&emulator, device)).into();
    let messages = emulator.messages();
    (code, messages.retrievable().map(|message| message.text.lines().next().unwrap().into()).collect())
}

#[test]
fn a_panic_is_a_reported_failure() {
    let words = "error[internal]: Draw failed: this is a bug in tilemu, which panicked: 2\\n2";
    assert_eq!(outcome_of(|_, _| panic!("{0}\n{0}", 1 + 1)), (E_FAIL, vec![words.into()]));
}

#[test]
fn an_answer_that_is_no_fault_is_not_reported() {
    assert_eq!(outcome_of(|_, _| Err(Failure::quiet(DXGI_ERROR_NOT_FOUND))), (DXGI_ERROR_NOT_FOUND, vec![]));
}

#[test]
fn the_failure_of_a_nested_method_is_reported_once() {
    let nested = outcome_of(|emulator, _| Ok(emulator.guard("Map", || Err(Failure::invalid("it is NULL")))?));
    let words = "error[rejected-call]: Map was rejected as invalid-argument: it is NULL";
    assert_eq!(nested, (E_INVALIDARG, vec![words.into()]));
}
