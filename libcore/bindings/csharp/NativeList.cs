// A dungeon has thousands of tiles, so they are read where the library keeps them, and never copied.
#nullable enable

using System;
using System.Collections;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Mortar
{
    /// <summary>A list in a dungeon's memory. It throws once that is disposed of. Neither indexing nor foreach allocates.</summary>
    public sealed class NativeList<T> : IReadOnlyList<T> where T : struct
    {
        private static readonly int ItemSize = Marshal.SizeOf<T>();
        private readonly SafeHandle owner;
        private readonly IntPtr first;
        private readonly Func<IntPtr, T> read;

        internal NativeList(SafeHandle owner, IntPtr first, int count, Func<IntPtr, T> read) =>
            (this.owner, this.first, Count, this.read) = (owner, first, count, read);

        public int Count { get; }

        public T this[int index]
        {
            get
            {
                if (owner.IsClosed)
                    throw new ObjectDisposedException(nameof(Dungeon));
                if (index < 0 || index >= Count)
                    throw new ArgumentOutOfRangeException(nameof(index));
                T item = read(first + index * ItemSize);
                GC.KeepAlive(owner);
                return item;
            }
        }

        public Enumerator GetEnumerator() => new Enumerator(this);
        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        public struct Enumerator : IEnumerator<T>
        {
            private readonly NativeList<T> list;
            private int index;

            internal Enumerator(NativeList<T> list) => (this.list, index) = (list, -1);

            public T Current => list[index];
            object IEnumerator.Current => Current;
            public bool MoveNext() => ++index < list.Count;
            public void Reset() => index = -1;
            public void Dispose() { }
        }
    }
}
