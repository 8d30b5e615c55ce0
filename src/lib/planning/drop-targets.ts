import type { Attachment } from 'svelte/attachments';
import type { Place } from '$lib/model/place';
import { Registry } from '$lib/ui/registry';

/** Where a control sends the cards that are dropped on it. */
export type DropTarget = Place | 'previous-week' | 'next-week';

/** The controls outside the columns that take a dragged card: tabs, week arrows and "Someday". */
export class DropTargets {
  readonly controls = new Registry<Element, DropTarget>();

  attach(target: DropTarget): Attachment {
    return (control) => this.controls.register(control, target);
  }
}
