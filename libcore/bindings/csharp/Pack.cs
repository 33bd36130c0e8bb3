// Mortar's generator for C#, over libmortar. A game starts here.
#nullable enable

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Threading;

namespace Mortar
{
    /// <summary>Why a call has failed. A later library may give others.</summary>
    public enum Status { Ok, BadArgument, Damaged, TooNew, HasFloors, NoDungeon, Cancelled, SaveDoesNotFit, OutOfMemory, Fault }

    /// <summary>Its message is the one that the command line would give.</summary>
    public sealed class MortarException : Exception
    {
        public MortarException(string message, Status status = Status.Fault) : base(message) => Status = status;

        public Status Status { get; }
    }

    public sealed class Parameter
    {
        public string Name { get; }
        /// <summary>What it is in this pack.</summary>
        public string Value { get; }
        /// <summary>Empty if it is a whole number from Min to Max.</summary>
        public IReadOnlyList<string> Choices { get; }
        public int Min { get; }
        public int Max { get; }

        internal Parameter(Native.Parameter given) =>
            (Name, Value, Choices, Min, Max) = (Native.Text(given.Name), Native.Text(given.Value), Native.Names(given.Choices), given.Min, given.Max);
    }

    /// <summary>What `mortar pack` has written. Any number of threads may generate from one.</summary>
    public sealed class Pack : IDisposable
    {
        private readonly Native.PackHandle handle;

        /// <summary>A pack whose dungeons may have several floors is refused, unless the game says that it minds them.</summary>
        public Pack(byte[] bytes, bool withFloors = false)
            : this(withFloors ? Native.mortar_open_with_floors(bytes, (UIntPtr)bytes.Length, out IntPtr error)
                              : Native.mortar_open(bytes, (UIntPtr)bytes.Length, out error), error) { }

        private Pack(IntPtr pack, IntPtr error)
        {
            handle = new Native.PackHandle(Native.OrFailure(pack, error));
            var sheets = new List<string>();
            for (IntPtr name; (name = Native.mortar_sheet_name(handle, sheets.Count)) != IntPtr.Zero;)
                sheets.Add(Native.Text(name));
            Sheets = sheets;
            Parameters = Native.All(handle, Native.mortar_parameter_at, (Native.Parameter parameter) => new Parameter(parameter));
            Looks = Native.All(handle, Native.mortar_look_at, (Native.Look look) => (Native.Text(look.Tileset), Native.Text(look.Palette), look.Sheet));
            Fingerprint = Native.mortar_fingerprint(handle);
        }

        public static string Version => Native.Text(Native.mortar_version());
        /// <summary>The MORTAR_INTERFACE of the library.</summary>
        public static int Interface => Native.mortar_interface();

        /// <summary>The names of the image files beside the pack.</summary>
        public IReadOnlyList<string> Sheets { get; }
        public IReadOnlyList<Parameter> Parameters { get; }
        /// <summary>Those that a seed may draw. A pack of prefabs has none.</summary>
        public IReadOnlyList<(string Tileset, string Palette, int Sheet)> Looks { get; }
        /// <summary>Two packs have the same only if each seed gives the same dungeon in both.</summary>
        public ulong Fingerprint { get; }

        /// <summary>The same seed for the same text, in every release.</summary>
        public static uint SeedFrom(string text) => Native.mortar_seed_from(Native.Utf8(text));

        /// <summary>Another pack, with this value of a parameter.</summary>
        public Pack With(string parameter, string value) =>
            new Pack(Native.mortar_with(handle, Native.Utf8(parameter), Native.Utf8(value), out IntPtr error), error);

        public Pack With(string parameter, int value) => With(parameter, value.ToString(CultureInfo.InvariantCulture));

        /// <summary>Another pack, with only this tile set and this palette. An empty name leaves either as it is.</summary>
        public Pack WithLook(string tileset = "", string palette = "") =>
            new Pack(Native.mortar_with_look(handle, Native.Utf8(tileset), Native.Utf8(palette), out IntPtr error), error);

        /// <param name="maxAttempts">With 0, it makes as many as the pack says.</param>
        /// <param name="cancellation">It is heeded within a millisecond, by an OperationCanceledException.</param>
        /// <param name="keepGoing">Gets the number of rejected attempts after each, and returns whether to make another.</param>
        public Dungeon Generate(uint seed, int maxAttempts = 0, CancellationToken cancellation = default, Func<int, bool>? keepGoing = null)
        {
            using var callbacks = new Callbacks(cancellation, keepGoing);
            Native.Options options = callbacks.Options(maxAttempts);
            IntPtr dungeon = Native.mortar_generate_with(handle, seed, ref options, out IntPtr error);
            try
            {
                return new Dungeon(Native.OrFailure(dungeon, error));
            }
            catch (MortarException failure) when (failure.Status == Status.Cancelled)
            {
                callbacks.ThrowWhatEndedTheWork();
                throw;
            }
        }

        public string GenerateJson(uint seed, int maxAttempts = 0)
        {
            using Dungeon dungeon = Generate(seed, maxAttempts);
            return dungeon.ToJson();
        }

        /// <summary>The dungeon that Dungeon.Save gave these bytes of, drawn with this pack's art.</summary>
        public Dungeon Load(byte[] save) =>
            new Dungeon(Native.OrFailure(Native.mortar_load(handle, save, (UIntPtr)save.Length, out IntPtr error), error));

        public void Dispose() => handle.Dispose();
    }
}
