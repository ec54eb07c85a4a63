import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { afterAll, beforeAll } from 'vitest';
import { run } from './outside';

/**
 * A registry on the loopback interface that has no package of ours and notes each request for one.
 * With `forward`, it sends readers of other packages on to the registry that this machine uses.
 */
export function useCountingRegistry({ forward = false } = {}) {
  let worker;
  const registry = {
    url: '',
    /** The requests for the scope since the last call. */
    async requests() {
      worker.postMessage('requests');
      return (await once(worker, 'message'))[0];
    },
  };
  beforeAll(async () => {
    const upstream = forward ? run('.', 'npm', ['config', 'get', 'registry']).trim() : undefined;
    // In a thread of its own, because the tests block theirs while a command runs.
    worker = new Worker(new URL('registry-server.mjs', import.meta.url), { workerData: { upstream } });
    [registry.url] = await once(worker, 'message');
  });
  afterAll(() => worker?.terminate());
  return registry;
}
