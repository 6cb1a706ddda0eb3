//! One change a module, made by `--cfg later`. The check must report each in `breaking`, and none in `harmless`.

macro_rules! changes {
    ($($name:ident { $($before:item)* } => { $($after:item)* })*) => {$(
        #[cfg(not(later))]
        pub mod $name { $($before)* }
        #[cfg(later)]
        pub mod $name { $($after)* }
    )*};
}

pub mod breaking {
    changes! {
        function_removed { pub fn f() {} } => {}
        function_hidden { pub fn f() {} } => { #[doc(hidden)] pub fn f() {} }
        method_removed { pub struct S; impl S { pub fn f() {} } } => { pub struct S; }
        macro_removed { #[macro_export] macro_rules! macro_removed { () => {} } } => {}
        second_path_removed { pub struct S; pub use S as T; } => { pub struct S; }
        parameter_type { pub fn f(_: u8) {} } => { pub fn f(_: u16) {} }
        parameter_added { pub fn f() {} } => { pub fn f(_: u8) {} }
        return_type { pub fn f() -> Option<u8> { None } } => { pub fn f() -> Option<u16> { None } }
        receiver { pub struct S; impl S { pub fn f(&self) {} } } => { pub struct S; impl S { pub fn f(&mut self) {} } }
        bound_added { pub fn f<T>(_: T) {} } => { pub fn f<T>(_: T) where T: Copy {} }
        impl_bound_added { pub struct S<T>(T); impl<T> S<T> { pub fn f() {} } }
            => { pub struct S<T>(T); impl<T: Copy> S<T> { pub fn f() {} } }
        capacity_added { pub struct S<const N: usize>; } => { pub struct S<const N: usize, const M: usize>; }
        method_for_another_capacity { pub struct S<const N: usize>; impl<const N: usize> S<N> { pub fn f() {} } }
            => { pub struct S<const N: usize, const M: usize = 1>; impl<const N: usize> S<N, 0> { pub fn f() {} } }
        no_longer_const { pub const fn f() {} } => { pub fn f() {} }
        now_unsafe { pub fn f() {} } => { pub unsafe fn f() {} }
        constant_type { pub const N: u8 = 1; } => { pub const N: u16 = 1; }
        alias_target { pub type T = u8; } => { pub type T = u16; }
        field_type { pub struct S { pub a: u8 } } => { pub struct S { pub a: u16 } }
        field_added { pub struct S { pub a: u8 } } => { pub struct S { pub a: u8, pub b: u8 } }
        private_field_added { pub struct S(pub u8); } => { pub struct S(pub u8, u8); }
        now_non_exhaustive { pub enum E { A } } => { #[non_exhaustive] pub enum E { A } }
        variant_added { pub enum E { A } } => { pub enum E { A, B } }
        variant_field_added { pub enum E { A { a: u8 } } } => { pub enum E { A { a: u8, b: u8 } } }
        variant_inserted { #[non_exhaustive] pub enum E { B } } => { #[non_exhaustive] pub enum E { A, B } }
        no_longer_copy { #[derive(Clone, Copy)] pub struct S; } => { #[derive(Clone)] pub struct S; }
        no_longer_send { pub struct S(u8); } => { pub struct S(*const u8); }
        required_method_added { pub trait T {} } => { pub trait T { fn f(&self); } }
        default_removed { pub trait T { fn f(&self) {} } } => { pub trait T { fn f(&self); } }
        no_longer_dyn { pub trait T {} } => { pub trait T { fn f<A>(&self) {} } }
        blanket_impl_removed { pub trait T {} impl<A: T> T for &A {} } => { pub trait T {} }
        associated_type { pub struct S; impl core::ops::Neg for S { type Output = u8; fn neg(self) -> u8 { 0 } } }
            => { pub struct S; impl core::ops::Neg for S { type Output = i8; fn neg(self) -> i8 { 0 } } }
        c_constant { pub const DG_OK: u8 = 0; } => { pub const DG_OK: u8 = 1; }
        c_symbol { #[unsafe(no_mangle)] pub extern "C" fn f() {} } => { pub extern "C" fn f() {} }
        c_field_inserted { #[repr(C)] pub struct S { pub size: u32, pub b: u32 } }
            => { #[repr(C)] pub struct S { pub size: u32, pub a: u32, pub b: u32 } }
        c_struct_without_size_grown { #[repr(C)] pub struct S { pub a: u32 } }
            => { #[repr(C)] pub struct S { pub a: u32, pub b: u32 } }
    }
}

pub mod harmless {
    changes! {
        function_added {} => { pub fn f() {} }
        parameter_renamed { pub fn f(_a: u8) {} } => { pub fn f(_b: u8) {} }
        now_const { pub fn f() {} } => { pub const fn f() {} }
        constant_value { pub const N: u8 = 1; } => { pub const N: u8 = 2; }
        capacity_with_a_default { pub struct S<const N: usize>; impl<const N: usize> S<N> { pub fn f() {} } }
            => { pub struct S<const N: usize, const M: usize = 1>;
                 impl<const A: usize, const B: usize> S<A, B> { pub fn f() {} } }
        more_room { pub struct S<const N: usize>; pub type T = S<1>; }
            => { pub struct S<const N: usize>; pub type T = S<2>; }
        hidden_removed { #[doc(hidden)] pub mod internal { pub struct S; } } => {}
        moved { mod a { pub struct S; } pub use a::S; pub fn f(_: S) {} }
            => { mod b { pub struct S; } pub use b::*; pub fn f(_: S) {} }
        renamed_with_old_name_kept { pub struct Old; pub fn f(_: Old) {} }
            => { pub struct New; pub use New as Old; pub fn f(_: New) {} }
        field_added { #[non_exhaustive] pub struct S { pub a: u8 } }
            => { #[non_exhaustive] pub struct S { pub a: u8, pub b: u8 } }
        private_field_changed { pub struct S { a: u8 } } => { pub struct S { b: u16, pub c: u8 } }
        variant_appended { #[non_exhaustive] pub enum E { A } } => { #[non_exhaustive] pub enum E { A, B } }
        default_method_added { pub trait T {} } => { pub trait T { fn f(&self) {} } }
        c_field_appended { #[repr(C)] pub struct S { pub size: u32 } }
            => { #[repr(C)] pub struct S { pub size: u32, pub a: u32 } }
    }
}
