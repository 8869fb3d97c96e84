//! Setters and getters that differ only in their names.

/// The eight methods of each shader stage.
macro_rules! stage_methods {
    ($(
        $stage:ident, $shader:ty:
        $set_shader:ident, $set_buffers:ident, $set_views:ident, $set_samplers:ident,
        $get_shader:ident, $get_buffers:ident, $get_views:ident, $get_samplers:ident;
    )*) => {$(
        fn $set_shader(&self, shader: Ref<$shader>, _instances: In<Option<ID3D11ClassInstance>>, count: u32) {
            self.set(stringify!($set_shader), |bound, owner| bound.set_shader(owner, $stage, shader, count));
        }

        fn $set_buffers(&self, first: u32, count: u32, buffers: In<Option<ID3D11Buffer>>) {
            self.set(stringify!($set_buffers), |bound, owner| {
                bound[$stage].set_constant_buffers(owner, [first, count], buffers, Default::default())
            });
        }

        fn $set_views(&self, first: u32, count: u32, views: In<Option<ID3D11ShaderResourceView>>) {
            self.set(stringify!($set_views), |bound, owner| bound.set_views(owner, $stage, [first, count], views));
        }

        fn $set_samplers(&self, first: u32, count: u32, samplers: In<Option<ID3D11SamplerState>>) {
            self.set(stringify!($set_samplers), |bound, owner| {
                bound[$stage].set_samplers(owner, [first, count], samplers)
            });
        }

        fn $get_shader(&self, shader: Out<Option<$shader>>, _: Out<Option<ID3D11ClassInstance>>, count: Out<u32>) {
            self.get(stringify!($get_shader), |bound| bound[$stage].get_shader(shader, count));
        }

        fn $get_buffers(&self, first: u32, count: u32, buffers: Out<Option<ID3D11Buffer>>) {
            self.get(stringify!($get_buffers), |bound| {
                bound[$stage].get_constant_buffers([first, count], buffers, Out::default(), Out::default())
            });
        }

        fn $get_views(&self, first: u32, count: u32, views: Out<Option<ID3D11ShaderResourceView>>) {
            self.get(stringify!($get_views), |bound| bound[$stage].get_views([first, count], views));
        }

        fn $get_samplers(&self, first: u32, count: u32, samplers: Out<Option<ID3D11SamplerState>>) {
            self.get(stringify!($get_samplers), |bound| bound[$stage].get_samplers([first, count], samplers));
        }
    )*};
}

/// The setter and the getter of a field that holds one object, and perhaps a number beside it.
macro_rules! object_methods {
    ($($set:ident, $get:ident: $field:ident: $interface:ty, $name:literal $(, $number:ident)?;)*) => {$(
        fn $set(&self, object: Ref<$interface> $(, $number: u32)?) {
            self.set(stringify!($set), |bound, owner| {
                bound.$field = owner.find_optional(object.as_ref(), $name)?;
                $(bound.$number = $number;)?
                Ok(())
            });
        }

        fn $get(&self, object: Out<Option<$interface>> $(, $number: Out<u32>)?) {
            self.get(stringify!($get), |bound| {
                object.write(bound.$field.as_ref().and_then(|held| held.interface()));
                $($number.write(bound.$number);)?
                Ok(())
            });
        }
    )*};
}

pub(super) use {object_methods, stage_methods};
