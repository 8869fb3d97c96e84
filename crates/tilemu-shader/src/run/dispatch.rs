//! Runs a compute shader. Thread groups go in order on the calling thread, since any two may touch the same bytes.

use tilemu::Device;

use super::{
    stage::{BoundShader, finish},
    watchdog::Watchdog,
};
use crate::{
    bytecode::Stage,
    call::DispatchCall,
    error::{DrawError, InvalidState},
    executor::Executor,
    input::arguments::Arguments,
    memory::Memory,
    outcome::Outcome,
    state::Pipeline,
};

const MAX_GROUPS: u32 = 65535;

impl Pipeline {
    /// Runs a dispatch as one call of the device, at the device's site.
    ///
    /// # Errors
    /// See [`DrawError`].
    #[track_caller]
    pub fn dispatch(&self, device: &Device, call: &DispatchCall) -> Result<Outcome, DrawError> {
        let mut draw = device.begin_dispatch();
        let compute = BoundShader::bind(self, Stage::Compute, device, &mut draw)?;
        let compute = compute.ok_or(InvalidState::Unbound { what: "compute shader" })?;
        let arguments = Arguments::of_dispatch(call, &mut draw)?;

        let (mut memory, watchdog) = (Memory::new(draw.worker()), Watchdog::new(self.limits));
        let [width, height, depth, ..] = arguments.read(&mut memory);
        for count in [width, height, depth] {
            InvalidState::check_range("a dispatch's number of thread groups", count, 0, MAX_GROUPS)?;
        }
        let product = |sides: [u32; 3]| sides.into_iter().map(u64::from).product::<u64>();
        let groups = product([width, height, depth]);
        let mut outcome = Outcome::default();
        outcome.statistics.compute_invocations = groups * product(compute.shader.declarations().thread_group);
        watchdog.check_threads(outcome.statistics.compute_invocations.max(groups))?;

        let (mut executor, [width, height]) = (Executor::default(), [width, height].map(u64::from));
        executor.prepare(&compute.table);
        for group in 0..groups {
            let (id, steps) =
                ([group % width, group / width % height, group / width / height], executor.steps());
            memory.worker.forget_suspects();
            executor.run_thread_group(&compute.table, &mut memory.worker, id.map(|at| at as u32))?;
            watchdog.add_steps(executor.steps() - steps)?;
        }
        let work = memory.worker.finish();
        finish(draw, [work], &[Some(&compute)], outcome)
    }
}
