<script lang="ts">
  import type { Member } from '$lib/model/member';

  const { member, text }: { member: Member; text: string } = $props();
</script>

<span class="tag truncate" data-colour={member.colour}>{text}</span>

<style>
  .tag {
    display: block;
    max-width: 100%;
    padding: 0 6px;
    border-radius: var(--radius-tag);
    background: var(--colour);
    color: var(--surface);
    font-size: var(--text-tag);
    font-weight: 600;
    line-height: 17px;
    word-spacing: 0.08em;
  }
</style>
