import { defineConfig } from 'tsup';
import { standalone } from '../../tsup.base';

export default defineConfig({ ...standalone, entry: { standalone: 'src/index.ts' } });
