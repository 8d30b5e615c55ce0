<script lang="ts">
  import { amount } from '$lib/model/amount';
  import { weekOf } from '$lib/model/week';
  import { getCalendar } from '$lib/planning/calendar.svelte';
  import { getDialogs } from '$lib/planning/dialogs.svelte';
  import { getNavigation } from '$lib/planning/navigation.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { getToasts } from '$lib/ui/toasts.svelte';
  import FileChooser from './FileChooser.svelte';
  import { Importer } from './importer.svelte';
  import ImportReview from './ImportReview.svelte';
  import type { Review } from './review';

  let { onclose }: { onclose: () => void } = $props();

  const calendar = getCalendar();
  const dialogs = getDialogs();
  const navigation = getNavigation();
  const toasts = getToasts();
  const importer = new Importer();
  const step = $derived(importer.step);

  async function add({ added, restored }: Review): Promise<void> {
    const weeks = [...restored, ...added].map(({ day }) => weekOf(day));
    const { done, total } = await importer.add();
    if (dialogs.current === 'import') onclose();
    const [first] = weeks;
    const elsewhere = first && !weeks.includes(navigation.week);
    toasts.show(
      done === total
        ? `Imported ${amount(done, 'card')}`
        : `Imported ${done} of ${amount(total, 'card')}. Import the file again for the rest.`,
      elsewhere ? { label: 'Show', run: () => navigation.goTo(first) } : undefined,
    );
  }

  /** Each step replaces the control that had the focus. */
  function takeFocus(element: HTMLElement): void {
    element.focus();
  }
</script>

<Dialog title="Import" wide {onclose}>
  {#if step.kind === 'choosing'}
    <FileChooser problem={step.problem} onchoose={(file) => importer.choose(file)} />
  {:else if step.kind === 'reviewing'}
    {const { review } = $derived(step)}
    {const total = $derived(review.added.length + review.restored.length)}
    {const unanswered = $derived(review.questions.some(({ answer }) => answer === undefined))}
    <p role="status" tabindex="-1" {@attach takeFocus}>
      <bdi>{step.name}</bdi>:
      {#if unanswered}
        there is a question to answer first.
      {:else}
        {total > 0 ? amount(total, 'card') : 'nothing'} to add.
      {/if}
    </p>
    <ImportReview
      {review}
      today={calendar.today}
      onanswer={(key, value) => importer.answer(key, value)}
    />
    <div class="buttons">
      <Button onclick={() => importer.startOver()}>Choose another file</Button>
      {#if total > 0 || unanswered}
        <Button variant="primary" disabled={unanswered} onclick={() => add(review)}>
          Add {unanswered ? 'cards' : amount(total, 'card')}
        </Button>
      {:else}
        <Button variant="primary" onclick={onclose}>Done</Button>
      {/if}
    </div>
  {:else}
    <div class="wait" role="status" tabindex="-1" {@attach takeFocus}>
      {#if step.kind === 'reading'}
        <span>Reading <bdi>{step.name}</bdi>...</span>
      {:else}
        Adding {amount(step.total, 'card')}...
        <progress aria-label="Cards added" value={step.done} max={step.total}></progress>
      {/if}
    </div>
  {/if}
</Dialog>

<style>
  [role='status'] {
    outline: none;
    box-shadow: none;
    color: var(--muted);
    overflow-wrap: anywhere;
  }

  p {
    margin-bottom: 12px;
  }

  bdi {
    color: var(--ink);
    font-weight: 500;
  }

  .wait {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 8px;
    min-height: 186px;
  }

  progress {
    accent-color: var(--ink);
  }

  .buttons {
    position: sticky;
    bottom: -20px;
    display: flex;
    flex-wrap: wrap;
    justify-content: flex-end;
    gap: 8px;
    margin: 16px -20px -20px;
    padding: 12px 20px;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  /* A control that takes the focus must not scroll in underneath the buttons. */
  :global(.sheet):has(> .buttons) {
    scroll-padding-bottom: 72px;
  }
</style>
