import type { Change } from '../../src/lib/model/change';
import { CHANGES_PER_CALL } from '../../src/lib/model/limits';
import type { Week } from '../../src/lib/model/week';
import type { Clock } from '../../src/lib/sync/clock';
import { Engine } from '../../src/lib/sync/engine';
import type { Refused } from '../../src/lib/sync/queue';
import type { Snapshot } from '../../src/lib/sync/rows';
import type { View } from '../../src/lib/sync/view';
import type { Device } from './device';
import type { Person, Server } from './server';
import { Wire } from './wire';

export interface Seat {
  readonly person: Person;
  readonly device: Device;
}

/** The real engine, with a plain view, in a simulated browser tab. */
export class Tab {
  readonly seat: Seat;
  readonly view: View;
  readonly engine: Engine;
  readonly wire: Wire;
  /** The changes that the engine accepted from this tab's member, in order. */
  readonly made: Change[] = [];
  readonly refused: Refused[] = [];
  /** For each of this tab's actions, the change that Undo would make. */
  readonly undos: Change[] = [];
  week: Week;

  constructor(server: Server, clock: Clock, seat: Seat, snapshot: Snapshot, week: Week) {
    this.seat = seat;
    this.week = week;
    this.wire = new Wire(server, seat.person);
    this.view = {
      cards: new Map(),
      days: new Map(),
      saving: new Set(),
      weeks: new Set(),
      hasSomeday: false,
      somedayCount: 0,
      members: [],
      team: snapshot.team,
      unsent: 0,
      status: 'starting',
    };
    this.engine = new Engine(snapshot, this.view, clock, {
      refused: (refused) => this.refused.push(refused),
      teammateChanged: () => {},
      confirmed: () => {},
      wipedElsewhere: () => {},
      ended: (status) => {
        this.view.status = status;
        void this.engine.wipe();
      },
    });
    this.engine.view(week);
    this.engine.keep(seat.device.openStore(), seat.device.openTabs());
    this.engine.connect(this.wire);
  }

  /** Whether the board on show accepted the changes. */
  change(...changes: Change[]): boolean {
    const accepted = this.engine.change(changes) === null;
    if (accepted) this.made.push(...changes);
    return accepted;
  }

  goTo(week: Week): void {
    this.week = week;
    this.engine.view(week);
  }

  /** Its requests may still reach the database afterwards. No reply reaches it. */
  close(): void {
    const parting = this.engine.partingChanges();
    if (parting.length > 0 && parting.length <= CHANGES_PER_CALL) {
      this.wire.apply(parting).catch(() => {});
    }
    this.engine.close();
  }
}
