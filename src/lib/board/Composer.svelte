<!-- A new card, open in its column with the caret in its title. -->
<script lang="ts">
  import { onDestroy, onMount, tick, untrack } from 'svelte';
  import { checkField } from '$lib/model/fields';
  import { newId } from '$lib/model/id';
  import { linesOf } from '$lib/model/list';
  import { refusalMessage } from '$lib/model/refusals';
  import { cleanLine } from '$lib/model/text';
  import type { Place } from '$lib/model/place';
  import { getActions } from '$lib/planning/actions';
  import { getEditing } from '$lib/planning/editing.svelte';
  import { getFocus } from '$lib/planning/focus';
  import { getSelection } from '$lib/planning/selection.svelte';
  import { writeDraft } from '$lib/sync/drafts';
  import { getBoard } from '$lib/sync/synced-board.svelte';
  import GrowingText from '$lib/ui/GrowingText.svelte';
  import { isComposing } from '$lib/ui/ime';
  import { withPastedList } from '$lib/ui/pasted-list';
  import Problem from '$lib/ui/Problem.svelte';
  import { revealCard } from './sliding.svelte';

  const props: { place: Place } = $props();
  const place = untrack(() => props.place);

  const actions = getActions();
  const board = getBoard();
  const focus = getFocus();
  const selection = getSelection();
  const { newCards } = getEditing();
  const problemId = $props.id();
  const text = $derived(newCards.get(place) ?? '');

  let element: HTMLElement | undefined;
  let refusal = $state<string | null>(null);
  let lastAddedId: string | undefined;

  const problem = $derived.by(() => {
    const tooLong = linesOf(text).filter((card) => !fits(card));
    if (tooLong.length === 0) return refusal;
    const advice = tooLong.length > 1 ? `Shorten these ${tooLong.length} lines.` : '';
    return `${refusalMessage('title_too_long')} ${advice}`.trim();
  });

  function reveal(): void {
    if (element) revealCard(element);
  }

  function register(field: HTMLElement): () => void {
    return focus.register(`new-card:${place}`, {
      focus: () => field.focus({ preventScroll: true }),
      hasFocus: () => document.activeElement === field,
      reveal,
    });
  }

  function fits({ title }: { title: string }): boolean {
    return checkField('title', title) === null;
  }

  /** Adds a card for each line that fits, keeps the rest, and says whether nothing is left. */
  export function save(typed = newCards.get(place) ?? ''): boolean {
    const cards = linesOf(typed);
    const fitting = cards.filter(fits).map((card) => ({ ...card, id: newId() }));
    if (fitting.length === 0) return cards.length === 0;
    const refused = actions.add(place, fitting);
    refusal = refused && refusalMessage(refused);
    if (refused) return false;
    const left = cards.filter((card) => !fits(card));
    newCards.set(place, left.map(({ title }) => title).join('\n'));
    lastAddedId = fitting.at(-1)?.id;
    return left.length === 0;
  }

  function finish(): boolean {
    if (!newCards.has(place)) return false;
    const saved = save();
    // A refused title outlives a reload.
    writeDraft(
      board,
      place,
      'new-card',
      saved ? null : { base: '', text: newCards.get(place) ?? '' },
    );
    return saved && newCards.delete(place);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (isComposing(event) || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.preventDefault();
    if (event.key === 'Enter') {
      if (linesOf(text).length === 0) refusal = refusalMessage('title_empty');
      else save();
      void tick().then(reveal);
    } else if (finish()) {
      if (lastAddedId) selection.select(lastAddedId);
      else focus.moveQuietly(`add-button:${place}`);
    }
  }

  function onpaste(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    const whole = withPastedList(event);
    if (whole === null) return;
    newCards.set(place, whole);
    save(whole);
    void tick().then(reveal);
  }

  function onblur(event: FocusEvent): void {
    // Someone who has gone to another window, to copy something, has not finished.
    // A field that is removed blurs in the middle of a render, where state may not change.
    if (document.activeElement !== event.target) queueMicrotask(finish);
  }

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
      newCards.set(place, event.currentTarget.value);
    }}
    {onkeydown}
    {onpaste}
    {onblur}
    {@attach register}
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
