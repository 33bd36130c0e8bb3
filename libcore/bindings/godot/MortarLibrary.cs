#nullable enable

using System;
using System.IO;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Mortar
{
    /// <summary>Finds libmortar in a Godot project, where .NET does not look by itself.</summary>
    internal static class MortarLibrary
    {
        private const string FolderInProject = "res://addons/mortar/bin";

#pragma warning disable CA2255 // The game's own assembly is a library to .NET, and this must run before its first call.
        [ModuleInitializer]
        internal static void Register() => NativeLibrary.SetDllImportResolver(typeof(MortarLibrary).Assembly, Resolve);
#pragma warning restore CA2255

        // An exported game has no project folder. There, Mortar.props has put the library beside the assemblies, where
        // .NET finds it once this has returned zero.
        private static IntPtr Resolve(string name, Assembly assembly, DllImportSearchPath? searchPath)
        {
            if (name != Native.Library)
                return IntPtr.Zero;
            string file = OperatingSystem.IsWindows() ? "mortar.dll" : OperatingSystem.IsMacOS() ? "libmortar.dylib" : "libmortar.so";
            string path = Path.Combine(Godot.ProjectSettings.GlobalizePath(FolderInProject), file);
            return Path.IsPathFullyQualified(path) && File.Exists(path) ? NativeLibrary.Load(path) : IntPtr.Zero;
        }
    }
}
