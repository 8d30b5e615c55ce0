<script lang="ts">
  import type { Member } from '$lib/model/member';

  const { member, text }: { member: Member; text: string } = $props();
</script>

<span class="tag" data-colour={member.colour}>{text}</span>

<style>
  .tag {
    display: block;
    max-width: 100%;
    padding: 0 6px;
    overflow: hidden;
    border-radius: var(--radius-tag);
    background: var(--colour);
    color: var(--surface);
    font-size: var(--text-tag);
    font-weight: 600;
    line-height: 17px;
    text-overflow: ellipsis;
    white-space: nowrap;
    word-spacing: 0.08em;
  }
</style>
