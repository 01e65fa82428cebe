// Preloaded into a test's server, to move its clock on by CLOCK_SHIFT_MS.
const shiftMs = Number(process.env.CLOCK_SHIFT_MS);
const realNow = Date.now;

Date.now = () => realNow() + shiftMs;
globalThis.Date = new Proxy(Date, {
  construct: (target, args, subclass) =>
    Reflect.construct(target, args.length > 0 ? args : [Date.now()], subclass),
});
