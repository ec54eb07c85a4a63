import { DONE, type ExitStatus } from '../exit';
import { KINDS, type Kind } from '../kinds';
import type { Terminal } from '../terminal';

export async function rules(
  terminal: Terminal,
  kind: Kind,
  flags: { readonly json?: boolean },
): Promise<ExitStatus> {
  const { rules } = await KINDS[kind].load();
  await (flags.json ? terminal.printJson({ kind, rules }) : terminal.print(rules));
  return DONE;
}
