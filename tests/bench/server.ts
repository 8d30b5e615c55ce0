import { execFileSync } from 'node:child_process';
import { fetchPage, launch, repeat, setStage, signInAt, type Bench, type Person } from './stage';

function residentMiB(pid: number | undefined): number {
  return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })) / 1024;
}

/** Resident memory after a new start and some pages. */
async function restart(bench: Bench, person: Person, path: string): Promise<number> {
  const { tack } = person;
  await tack.stop();
  await tack.start();
  await repeat(bench.samples + 1, () => fetchPage(person, path));
  return residentMiB(tack.process.child.pid);
}

export async function server(bench: Bench): Promise<void> {
  const { tack, ada, path } = await setStage(bench);
  const embedded = await repeat(bench.runs, () => restart(bench, ada, path));
  // "On its own" is a second Tack that has the first as its Supabase project.
  const visitor = await signInAt(bench, await launch(bench, tack.asProject), ada);
  const alone = await repeat(bench.runs, () => restart(bench, visitor, path));

  const report = (where: string, samples: number[], most: number): void =>
    bench.report({ name: `Resident memory, ${where}`, unit: 'MiB', samples, target: { most } });
  report('on its own', alone, 103);
  report('with the embedded stack', embedded, 277);
}
