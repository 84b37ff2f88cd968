<!-- A member's own account, or the way in for a guest. -->
<script lang="ts">
  import { club } from "../../api/club.svelte";
  import Door from "./Door.svelte";
  import OwnAccount from "./OwnAccount.svelte";
</script>

{#if club.me}<OwnAccount me={club.me} />{:else}<Door onward />{/if}
