//! The COM methods. Each names itself and passes its parameters on.

mod annotation;
mod context;
mod context1;
mod context2;
mod state_methods;
