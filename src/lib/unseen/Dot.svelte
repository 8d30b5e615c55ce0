<script lang="ts">
  import type { Member } from '$lib/model/member';

  const { member }: { member: Member } = $props();
</script>

<i data-colour={member.colour}></i>

<style>
  i {
    display: block;
    flex: none;
    width: var(--dot, 8px);
    height: var(--dot, 8px);
    border-radius: 50%;
    background: var(--colour);
    box-shadow: 0 0 0 2px var(--dot-ring, transparent);
    forced-color-adjust: none;
  }
</style>
