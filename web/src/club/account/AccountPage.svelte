<!-- A member's own account. -->
<script lang="ts">
  import { club } from "../../api/club.svelte";
  import Door from "./Door.svelte";
</script>

{#if club.me}<h2>{club.me.name}</h2>{:else}<Door />{/if}
