// Unity's IL2CPP lets C call only static methods, so these find their object by the options' context.
#nullable enable

using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Threading;

namespace Mortar
{
    internal sealed class Callbacks : IDisposable
    {
        private static readonly KeepGoing KeepGoingMethod = OnKeepGoing;
        private static readonly IsCancelled IsCancelledMethod = OnIsCancelled;

        private readonly CancellationToken cancellation;
        private readonly Func<int, bool>? keepGoing;
        private GCHandle self;
        private ExceptionDispatchInfo? thrown;

        public Callbacks(CancellationToken cancellation, Func<int, bool>? keepGoing) =>
            (this.cancellation, this.keepGoing, self) = (cancellation, keepGoing, GCHandle.Alloc(this));

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate int KeepGoing(IntPtr context, int attempts);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate int IsCancelled(IntPtr context);

        public Native.Options Options(int maxAttempts) => new Native.Options
        {
            Size = (uint)Marshal.SizeOf<Native.Options>(),
            MaxAttempts = maxAttempts,
            KeepGoing = keepGoing == null ? IntPtr.Zero : Marshal.GetFunctionPointerForDelegate(KeepGoingMethod),
            Context = GCHandle.ToIntPtr(self),
            IsCancelled = cancellation.CanBeCanceled ? Marshal.GetFunctionPointerForDelegate(IsCancelledMethod) : IntPtr.Zero,
        };

        public void ThrowWhatEndedTheWork()
        {
            thrown?.Throw();
            cancellation.ThrowIfCancellationRequested();
        }

        public void Dispose() => self.Free();

        private static Callbacks Of(IntPtr context) => (Callbacks)GCHandle.FromIntPtr(context).Target!;

        [MonoPInvokeCallback(typeof(IsCancelled))]
        private static int OnIsCancelled(IntPtr context) => Of(context).cancellation.IsCancellationRequested ? 1 : 0;

        [MonoPInvokeCallback(typeof(KeepGoing))]
        private static int OnKeepGoing(IntPtr context, int attempts)
        {
            try
            {
                return Of(context).keepGoing!(attempts) ? 1 : 0;
            }
            catch (Exception exception)
            {
                // It must not pass through the library.
                Of(context).thrown = ExceptionDispatchInfo.Capture(exception);
                return 0;
            }
        }

        /// <summary>IL2CPP and Mono's AOT compiler look for an attribute of this name, in any namespace.</summary>
        [AttributeUsage(AttributeTargets.Method)]
        private sealed class MonoPInvokeCallbackAttribute : Attribute
        {
            public MonoPInvokeCallbackAttribute(Type delegateType) { }
        }
    }
}
