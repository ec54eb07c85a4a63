import { defineConfig } from 'tsup';
import { library } from '../../tsup.base';

// Both entries must share one ParseError class.
export default defineConfig({ ...library, entry: ['src/index.ts', 'src/internal.ts'], splitting: true });
