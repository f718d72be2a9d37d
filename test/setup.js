import fc from "fast-check";

// One fixed seed keeps the property tests repeatable; SEED=n tries other inputs.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });
