//! What game engines need: the Godot add-on, the C# wrapper, the Unity package, and libraries for phones.

pub mod csharp;
pub mod godot;
pub mod phones;
mod plugin;
pub mod unity;
