// Runs before each test file, so that every property test tries the same cases on every run.
import fc from 'fast-check';

fc.configureGlobal({ seed: 810 });
