<!-- A new card, open in its column with the caret in its title. -->
<script lang="ts">
  import { writeDraft } from '$lib/card/drafts';
  import GrowingText from '$lib/card/GrowingText.svelte';
  import Problem from '$lib/card/Problem.svelte';
  import { amount } from '$lib/model/amount';
  import { checkField } from '$lib/model/fields';
  import { newId } from '$lib/model/id';
  import { refusalMessage } from '$lib/model/refusals';
  import { cleanLine } from '$lib/model/text';
  import type { Day } from '$lib/model/week';
  import { linesOf } from '$lib/model/list';
  import { withPastedList } from '$lib/ui/pasted-list';
  import { isComposing } from '$lib/ui/ime';
  import { onDestroy, onMount, tick, untrack } from 'svelte';
  import { on } from 'svelte/events';
  import { addButton } from './elements';
  import { getPlanner } from './planner.svelte';
  import { revealCard } from './sliding.svelte';

  const props: { day: Day } = $props();
  const day = untrack(() => props.day);

  const { actions, board, drafts, selection, toasts } = getPlanner();
  const problemId = $props.id();
  const text = $derived(drafts.get(day) ?? '');

  let element: HTMLElement | undefined;
  let refusal = $state<string | null>(null);
  let lastAddedId: string | undefined;

  const problem = $derived.by(() => {
    const tooLong = linesOf(text).filter((card) => !fits(card));
    if (tooLong.length === 0) return refusal;
    const advice = tooLong.length > 1 ? `Shorten these ${tooLong.length} lines.` : '';
    return `${refusalMessage('title_too_long')} ${advice}`.trim();
  });

  function fits({ title }: { title: string }): boolean {
    return checkField('title', title) === null;
  }

  /** Adds a card for each line that fits, keeps the rest, and says whether nothing is left. */
  function save(typed = drafts.get(day) ?? ''): boolean {
    const cards = linesOf(typed);
    const fitting = cards.filter(fits).map((card) => ({ ...card, id: newId() }));
    if (fitting.length === 0) return cards.length === 0;
    const refused = actions.add(day, fitting);
    refusal = refused && refusalMessage(refused);
    if (refused) return false;
    const left = cards.filter((card) => !fits(card));
    drafts.set(day, left.map(({ title }) => title).join('\n'));
    lastAddedId = fitting.at(-1)?.id;
    if (cards.length > 1) toasts.show(`${amount(fitting.length, 'card')} added`);
    return left.length === 0;
  }

  function finish(): boolean {
    if (!drafts.has(day)) return false;
    const saved = save();
    // A refused title outlives a reload.
    writeDraft(board, day, 'new-card', saved ? null : { base: '', text: drafts.get(day) ?? '' });
    return saved && drafts.delete(day);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (isComposing(event) || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.preventDefault();
    if (event.key === 'Enter') {
      if (linesOf(text).length === 0) refusal = refusalMessage('title_empty');
      else save();
      void tick().then(() => revealCard(element));
    } else if (finish()) {
      if (lastAddedId) selection.select(lastAddedId);
      else addButton(day)?.focus();
    }
  }

  function onpaste(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    const whole = withPastedList(event);
    if (whole === null) return;
    drafts.set(day, whole);
    save(whole);
    void tick().then(() => revealCard(element));
  }

  function onblur(event: FocusEvent): void {
    // Someone who has gone to another window, to copy something, has not finished.
    // A field that is removed blurs in the middle of a render, where state may not change.
    if (document.activeElement !== event.target) queueMicrotask(finish);
  }

  // "Add card" leaves the focus here, so it saves as Enter does.
  onMount(() => {
    const button = addButton(day);
    if (button) return on(button, 'click', () => save());
  });
  onMount(() => board.onParting(finish));
  onDestroy(() => queueMicrotask(finish));
</script>

<svelte:window onbeforeunload={(event) => problem && cleanLine(text) && event.preventDefault()} />

<div class="composer" data-composer bind:this={element}>
  <GrowingText
    {text}
    value={text}
    aria-label="Card title"
    placeholder="What needs doing?"
    enterkeyhint="next"
    aria-invalid={problem !== null}
    aria-describedby={problem ? problemId : undefined}
    oninput={(event) => {
      refusal = null;
      drafts.set(day, event.currentTarget.value);
    }}
    {onkeydown}
    {onpaste}
    {onblur}
  />
  <Problem id={problemId} message={problem} />
</div>

<style>
  .composer {
    padding: 11px 13px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-card);
    background: var(--surface);
    font-size: var(--text-input);
    scroll-margin: 12px 12px 56px;
  }

  .composer:focus-within {
    box-shadow: var(--ring);
  }

  .composer :global(textarea) {
    outline: none;
    box-shadow: none;
  }
</style>
