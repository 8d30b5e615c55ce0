import { page } from '$app/state';
import { getBoard } from '$lib/sync/synced-board.svelte';
import { getToasts } from '$lib/ui/toasts.svelte';
import { focusField, sendForm, type FormRefusal, type RefusedTask } from './send-form';

export type FormSubmit = SubmitEvent & { readonly currentTarget: HTMLFormElement };

/** A form's request to the server: one at a time, with its latest refusal. Make it while a component starts. */
export class Submission {
  isBusy = $state(false);
  refusal = $state.raw<FormRefusal | null>(null);
  #typed = $state<string>();
  readonly action: string;
  readonly #saved: (() => string) | undefined;
  readonly #board = getBoard();
  readonly #toasts = getToasts();

  /** `task` is the server's name for the form. `saved` is what its text field follows until typed in. */
  constructor(action: string, task: string, saved?: () => string) {
    this.action = action;
    this.#saved = saved;
    // The form may have been sent, and refused, before the page's script arrived.
    const early = page.form as RefusedTask | null;
    if (early?.task === task) [this.refusal, this.#typed] = [early, early.typed];
  }

  get text(): string {
    return this.#typed ?? this.#saved?.() ?? '';
  }

  set text(typed: string) {
    this.#typed = typed;
  }

  /** The latest refusal's words, unless a field shows them. */
  get fault(): string | undefined {
    return this.refusal?.field ? undefined : this.refusal?.message;
  }

  /** Whether the server accepted it. If so, `done` is shown as a note. */
  async send(body: FormData, done?: string): Promise<boolean> {
    if (this.isBusy) return false;
    const sent = this.#typed;
    this.isBusy = true;
    this.refusal = null;
    const refusal = await sendForm(this.action, body);
    // Also after a refusal: a name is saved without its photo, and an address without its mail.
    const caughtUp = this.#board.catchUp();
    if (!refusal && this.#saved) await caughtUp;
    this.refusal = refusal;
    this.isBusy = false;
    if (refusal) return false;

    if (this.#typed === sent) this.#typed = undefined;
    if (done) this.#toasts.show(done);
    return true;
  }

  /** Like `send`, for a form's own event. The focus goes to the field that a refusal names. */
  async submit(event: FormSubmit, done: string): Promise<boolean> {
    event.preventDefault();
    const form = event.currentTarget;
    const isAccepted = await this.send(new FormData(form), done);
    focusField(form, this.refusal);
    return isAccepted;
  }
}
