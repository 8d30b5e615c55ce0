<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { formatDate, weekdayName, type CalendarDate } from '$lib/model/week';
  import { getBoard } from '$lib/sync/synced-board.svelte';
  import Avatar from '$lib/ui/Avatar.svelte';
  import LabelTag from '$lib/ui/LabelTag.svelte';
  import type { Candidate } from './candidates';
  import type { Question } from './questions';
  import type { Review } from './review';
  import ReviewList from './ReviewList.svelte';
  import { quote, type LeftOut } from './row';

  interface Props {
    review: Review;
    today: CalendarDate;
    onanswer: (key: string, value: string) => void;
  }

  let { review, today, onanswer }: Props = $props();

  const board = getBoard();
  const id = $props.id();
</script>

{#snippet question({ key, text, options, answer }: Question)}
  {const field = $derived(`${id}-${encodeURIComponent(key)}`)}
  <div class="question">
    <label for={field}>{text}</label>
    <span class="answer">
      <select
        id={field}
        value={answer ?? ''}
        onchange={(event) => onanswer(key, event.currentTarget.value)}
      >
        {#if answer === undefined}<option value="" disabled>Choose</option>{/if}
        {#each options as { value, label } (value)}<option {value}>{label}</option>{/each}
      </select>
      <ChevronDown size={14} />
    </span>
  </div>
{/snippet}

{#snippet card(candidate: Candidate)}
  {const assignee = $derived(board.member(candidate.assigneeId))}
  <div class="row">
    <time datetime={candidate.day}>
      {weekdayName(candidate.day).slice(0, 3)}
      {formatDate(candidate.day, today)}
    </time>
    <span class="title" dir="auto">{candidate.title}</span>
    {#if candidate.done}<small>Done</small>{/if}
    {#if candidate.label}<LabelTag label={candidate.label} />{/if}
    {#if assignee}<Avatar member={assignee} size={20} />{/if}
  </div>
{/snippet}

{#snippet fault({ number, title, reason, waits }: LeftOut)}
  <div class="row">
    <span class="number">Row {number}</span>
    <span class="title">
      {#if title}<span class="cut" dir="auto">{title.slice(0, 200)}</span>{/if}
      <span class={['reason', { waits }]}>{reason}</span>
    </span>
  </div>
{/snippet}

<ReviewList title="To check" items={review.questions} row={question} />
<ReviewList title="Waiting for your answer" items={review.waiting} row={fault} />
<ReviewList title="Cannot be added" items={review.leftOut} row={fault} />
<ReviewList title="Will be added" items={review.added} row={card} />
<ReviewList title="Will be restored" items={review.restored} row={card} />
<ReviewList title="Already on the board" items={review.present} row={card} closed />
{#if review.ignoredColumns.length > 0}
  <p>Columns that are not imported: {review.ignoredColumns.map(quote).join(', ')}.</p>
{/if}

<style>
  .question {
    display: grid;
    grid-template-columns: 1fr 228px;
    align-items: center;
    gap: 6px 16px;
  }

  .answer {
    display: flex;
    align-items: center;
    min-width: 0;
  }

  .answer :global(svg) {
    margin-left: -24px;
    color: var(--muted);
    pointer-events: none;
  }

  select {
    flex: none;
    appearance: none;
    width: 100%;
    height: calc(var(--control) + 2px);
    padding: 0 28px 0 10px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-control);
    background: var(--surface);
    text-overflow: ellipsis;
  }

  .row {
    display: flex;
    align-items: start;
    gap: 8px;
  }

  time,
  .number {
    flex: 0 0 104px;
    font-variant-numeric: tabular-nums;
  }

  time,
  .number,
  small,
  p {
    color: var(--muted);
    font-size: var(--text-small);
  }

  .title {
    flex: 1;
    min-width: 0;
    text-align: left;
  }

  .cut {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .reason {
    color: var(--danger);
  }

  .waits {
    color: var(--muted);
  }

  p {
    margin: 10px 10px 0;
    overflow-wrap: anywhere;
  }

  @media (width < 640px) {
    .question {
      grid-template-columns: 1fr;
    }

    time,
    .number {
      flex-basis: 68px;
    }
  }
</style>
