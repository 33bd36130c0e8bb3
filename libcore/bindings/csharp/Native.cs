// Turns what the library gives into C#'s own types.
#nullable enable

using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Mortar
{
    internal static partial class Native
    {
        private static readonly Dictionary<string, object> NoValues = new Dictionary<string, object>();
        private static readonly Dictionary<string, (int, int)> NoReferences = new Dictionary<string, (int, int)>();

        internal sealed class PackHandle : SafeHandle
        {
            public PackHandle(IntPtr pack) : base(IntPtr.Zero, true) => SetHandle(pack);

            public override bool IsInvalid => handle == IntPtr.Zero;

            protected override bool ReleaseHandle()
            {
                mortar_close(handle);
                return true;
            }
        }

        internal sealed class DungeonHandle : SafeHandle
        {
            // The garbage collector cannot see the library's memory.
            private const long UsualBytes = 1 << 20;

            public DungeonHandle(IntPtr dungeon) : base(IntPtr.Zero, true)
            {
                SetHandle(dungeon);
                GC.AddMemoryPressure(UsualBytes);
            }

            public override bool IsInvalid => handle == IntPtr.Zero;

            protected override bool ReleaseHandle()
            {
                mortar_free_dungeon(handle);
                GC.RemoveMemoryPressure(UsualBytes);
                return true;
            }
        }

        internal static int Word(IntPtr first, int index) => Marshal.ReadInt32(first, index * sizeof(int));
        internal static float Real(IntPtr first, int index) => BitConverter.Int32BitsToSingle(Word(first, index));
        internal static string Text(IntPtr text) => text == IntPtr.Zero || Marshal.ReadByte(text) == 0 ? "" : Marshal.PtrToStringUTF8(text)!;
        internal static byte[] Utf8(string text) => Encoding.UTF8.GetBytes(text + '\0');

        internal static string[] Names(IntPtr list)
        {
            int count = 0;
            while (Marshal.ReadIntPtr(list, count * IntPtr.Size) != IntPtr.Zero)
                ++count;
            return Copy(list, count, IntPtr.Size, at => Text(Marshal.ReadIntPtr(at)));
        }

        internal static IReadOnlyDictionary<string, object> Values(IntPtr properties)
        {
            if (mortar_property_at(properties, 0) == IntPtr.Zero)
                return NoValues;
            var values = new Dictionary<string, object>();
            foreach (Property property in All(properties, mortar_property_at, (Property each) => each))
                values[Text(property.Name)] = property.Type switch
                {
                    PropertyType.Number => property.Number,
                    PropertyType.Flag => property.Number != 0,
                    _ => Text(property.Text),
                };
            return values;
        }

        internal static IReadOnlyDictionary<string, (int Object, int Door)> References(IntPtr properties)
        {
            if (mortar_property_at(properties, 0) == IntPtr.Zero)
                return NoReferences;
            var found = new Dictionary<string, (int Object, int Door)>();
            foreach (Property property in All(properties, mortar_property_at, (Property each) => each))
            {
                if (property.Object >= 0 || property.Door >= 0)
                    found[Text(property.Name)] = (property.Object, property.Door);
                foreach (var member in References(property.Members))
                    found[Text(property.Name) + "/" + member.Key] = member.Value;
            }
            return found;
        }

        internal static T[] Copy<T>(IntPtr first, int count, int itemSize, Func<IntPtr, T> read)
        {
            T[] items = count == 0 ? Array.Empty<T>() : new T[count];
            for (int index = 0; index < count; ++index)
                items[index] = read(first + index * itemSize);
            return items;
        }

        internal static List<T> All<TOwner, TNative, T>(TOwner owner, Func<TOwner, int, IntPtr> itemAt, Func<TNative, T> copy)
            where TNative : struct
        {
            var items = new List<T>();
            for (IntPtr item; (item = itemAt(owner, items.Count)) != IntPtr.Zero;)
                items.Add(copy(Marshal.PtrToStructure<TNative>(item)));
            return items;
        }

        internal static IntPtr OrOutOfMemory(IntPtr result) => result != IntPtr.Zero ? result : throw new OutOfMemoryException();

        internal static IntPtr OrFailure(IntPtr result, IntPtr error)
        {
            if (result != IntPtr.Zero)
                return result;
            var failure = new MortarException(Text(error), mortar_status_of(error));
            mortar_free_text(error);
            throw failure;
        }
    }
}
