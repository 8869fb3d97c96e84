//! Finishing and executing command lists.

use std::mem;

use tilemu_d3d11_bindings::*;

use super::{
    bound::Bound,
    call::{Call, Queue},
    execution::Execution,
    recording::{Command, CommandList, DeferredMap},
};
use crate::{
    com::Object,
    emulator::{Failure, Fallible},
};

impl Call<'_> {
    /// With NULL for `out`, what was recorded is thrown away.
    pub fn finish_list(
        &mut self,
        restores_state: BOOL,
        context_flags: u32,
        out: Out<Option<ID3D11CommandList>>,
    ) -> Fallible {
        out.write(None);
        let Queue::Deferred(recording) = self.queue else {
            return Err(Failure::invalid("the immediate context has no command list")
                .returning(DXGI_ERROR_INVALID_CALL));
        };
        // A list leaves no map and no query open (specification 6.3.6).
        let unmaps: Vec<_> =
            recording.maps.values_mut().filter(|map| map.is_open).map(DeferredMap::unmap).collect();
        let open_queries = recording.open_queries.clone();
        unmaps.into_iter().try_for_each(|unmap| self.submit(unmap?))?;
        open_queries.into_iter().try_for_each(|query| self.submit_end(query))?;

        if let Queue::Deferred(recording) = self.queue {
            let list = CommandList { commands: mem::take(recording).commands, context_flags };
            self.device.check_not_removed()?;
            out.write(Object::new(self.owner.clone(), list).interface());
        }
        self.clear_state_unless(restores_state);
        Ok(())
    }

    pub fn execute_list(&mut self, given: Ref<ID3D11CommandList>, restores_state: BOOL) -> Fallible {
        let list = self.owner.find::<CommandList>(given.as_ref(), "pCommandList")?;
        let emulator = self.owner.emulator();
        match self.queue {
            Queue::Immediate(immediate) => {
                for Command { method, site, work } in &list.commands {
                    // A call that fails is reported at its own line, and does not stop the rest.
                    _ = emulator.call_at(site.clone(), method, |device| {
                        work(&mut Execution::begin(device, emulator, immediate))
                    });
                }
            }
            Queue::Deferred(recording) => {
                recording.commands.extend_from_slice(&list.commands);
                // The inner list may have changed any resource, so WRITE_NO_OVERWRITE needs a new discard.
                recording.maps.retain(|_, map| map.is_open);
                recording.discarded.clear();
            }
        }
        self.clear_state_unless(restores_state);
        Ok(())
    }

    /// A deferred context has nothing to flush.
    pub fn flush(&mut self) -> Fallible {
        match self.queue {
            Queue::Immediate(_) => Ok(self.device.submit()?),
            Queue::Deferred(_) => Ok(()),
        }
    }

    fn clear_state_unless(&mut self, restores_state: BOOL) {
        if !restores_state.as_bool() {
            *self.bindings.change() = Bound::default();
        }
    }
}
