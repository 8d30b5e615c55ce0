import type { RealtimeClient } from '@supabase/supabase-js';
import type { Card } from '$lib/model/card';
import { newId } from '$lib/model/id';
import type { Week } from '$lib/model/week';
import type { Activity, Visit } from './activity';
import { RoomChannel } from './channel';
import { dragGapMs } from './pace';
import { Reporter } from './reporter';
import { Visitors, type Visitor } from './visitors.svelte';

/** One tab's part in the room: it hears the others, and reports to them while any are there. */
export class Attendance {
  readonly visitors = new Visitors();
  readonly reporter: Reporter;
  readonly #memberId: string;
  #channel: RoomChannel | undefined;
  #visit: Visit | undefined;

  constructor(memberId: string, findCard: (id: string) => Card | undefined) {
    this.#memberId = memberId;
    this.reporter = new Reporter(
      {
        isPresent: () => this.#teammates().length > 0,
        dragGapMs: (week) => this.#dragGapMs(week),
        send: (activity, idleMs) => this.#send(activity, idleMs),
      },
      findCard,
    );
  }

  /** Returns the way out. */
  join(realtime: RealtimeClient, topic: string): () => void {
    const channel = new RoomChannel(realtime, topic, {
      arrive: () => {
        this.#visit = { id: newId(), memberId: this.#memberId, week: this.reporter.activity.week };
        this.reporter.restart();
        return this.#visit;
      },
      see: (visits) => {
        const arrivals = this.visitors.see(visits);
        if (arrivals.some((visit) => visit.memberId !== this.#memberId)) {
          this.reporter.greet(this.#visit?.week ?? null);
        }
        this.reporter.review();
      },
      hear: (report) => {
        this.visitors.hear(report);
        this.reporter.review();
      },
    });
    this.#channel = channel;
    return () => channel.leave();
  }

  /** Teammates see the week of whichever tab was used last, which matters only with several. */
  comeToFront(): void {
    this.reporter.update({});
    const ownTabs = this.visitors.all.filter((visitor) => visitor.memberId === this.#memberId);
    if (ownTabs.length > 1) this.reporter.repeat();
  }

  #teammates(): Visitor[] {
    return this.visitors.all.filter((visitor) => visitor.memberId !== this.#memberId);
  }

  #dragGapMs(week: Week | null): number | null {
    if (!this.#teammates().some((visitor) => visitor.week === week)) return null;
    return dragGapMs(this.visitors.all.length, this.visitors.drags.size + 1);
  }

  #send(activity: Activity, idleMs: number): void {
    if (this.#visit) this.#channel?.send({ ...activity, visitId: this.#visit.id, idleMs });
  }
}
