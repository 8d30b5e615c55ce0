import { v4 } from 'uuid';
import { checkAppliedOnce, checkDelivered, checkKeys, checkScreens, checkTabs } from './checks';
import { Dice } from './dice';
import type { Server } from './server';
import { World, type Tally } from './world';

/** Ids settle ties in order, so they come from the seed too. Returns the way to undo that. */
export function seedIds(seed: number): () => void {
  const dice = new Dice(~seed);
  const value = (): string => v4({ random: new Uint8Array(16).map(() => dice.below(256)) });
  Object.defineProperty(crypto, 'randomUUID', { configurable: true, value });
  return () => Reflect.deleteProperty(crypto, 'randomUUID');
}

function addUp(total: Tally, name: string, count = 1): void {
  total[name] = (total[name] ?? 0) + count;
}

/** Runs one seed and adds what happened to `total`. A broken promise throws, naming the seed. */
export async function simulate(
  server: Server,
  seed: number,
  steps: number,
  total: Tally,
): Promise<void> {
  await server.clear();
  const restoreIds = seedIds(seed);
  const world = new World(server, new Dice(seed));
  try {
    await world.open();
    for (let step = 0; step < steps; step++) {
      await world.step();
      checkScreens(world);
    }
    await world.drain();
    await checkTabs(world);
    await checkAppliedOnce(world);
    checkDelivered(world);
    await checkKeys(world);
  } catch (cause) {
    throw new Error(`Seed ${seed} fails. Repeat it with: npm run simulate -- 1 ${seed}`, { cause });
  } finally {
    restoreIds();
  }

  for (const [name, count] of Object.entries(world.tally)) addUp(total, name, count);
  for (const happening of server.happenings) {
    if (!('change' in happening)) continue;
    const { refusal, change } = happening;
    addUp(total, refusal ? `refused: ${refusal}` : `applied: ${change.kind}`);
    if (!refusal && 'expect' in change) addUp(total, 'applied with expect');
  }
  const told = [...world.tabs, ...world.closedTabs].flatMap((tab) => tab.refused);
  addUp(
    total,
    'merges past the limit',
    told.filter((one) => one.refusal.endsWith('too_long')).length,
  );
  addUp(total, 'changes sent again', server.replays);
  const { keys, runs } = world.planner.ledger;
  addUp(total, 'keys typed', keys.size);
  addUp(total, 'runs of typing', runs.length);
}
