import { sendForm, type FormRefusal } from './send-form';

export type FormSubmit = SubmitEvent & { readonly currentTarget: HTMLFormElement };

/** A form's request to the server: one at a time, with its latest refusal. */
export class Submission {
  isBusy = $state(false);
  refusal: FormRefusal | null;

  /** `early` is what the server made of the form if it was sent before the page's script arrived. */
  constructor(early: () => FormRefusal | null = () => null) {
    this.refusal = $derived(early());
  }

  /** Whether the server accepted it. If so, it stays busy until `catchUp` has finished too. */
  async send(action: string, body: FormData, catchUp?: () => Promise<void>): Promise<boolean> {
    if (this.isBusy) return false;
    this.isBusy = true;
    this.refusal = null;
    const refusal = await sendForm(action, body);
    if (!refusal) await catchUp?.();
    this.refusal = refusal;
    this.isBusy = false;
    return !refusal;
  }

  /** Like `send`, for a form's own event. The focus goes to the field that a refusal names. */
  async submit(event: FormSubmit, action: string, catchUp?: () => Promise<void>): Promise<boolean> {
    event.preventDefault();
    const form = event.currentTarget;
    const isAccepted = await this.send(action, new FormData(form), catchUp);
    const field = form.elements.namedItem(this.refusal?.field ?? '');
    if (field instanceof HTMLElement) field.focus();
    return isAccepted;
  }
}
