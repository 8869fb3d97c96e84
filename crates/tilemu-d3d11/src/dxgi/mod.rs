//! The factory, the adapter and the swap chain.
