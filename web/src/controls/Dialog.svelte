<!-- A modal box, open for as long as it is rendered. On a phone it rises from the bottom. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { closeOnBack } from "../navigation/sheets";
  import { t } from "../text/wording";
  import Button from "./Button.svelte";

  interface Props {
    title: string;
    /** Called for Escape, Back, the close button and a tap outside. */
    onclose: () => void;
    wide?: boolean;
    /** Narrow, and under the right end of the top bar, as a menu is. */
    corner?: boolean;
    children: Snippet;
    /** Buttons, kept in sight below the content. */
    actions?: Snippet;
  }

  let { title, onclose, wide = false, corner = false, children, actions }: Props = $props();
  const id = $props.id();
  let pressedOutside = false;

  function modal(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    (dialog.querySelector<HTMLElement>("[data-autofocus]") ?? dialog).focus();
    const forget = closeOnBack(() => onclose());
    return () => {
      forget();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }
</script>

<dialog
  class={{ wide, corner }}
  aria-labelledby={id}
  tabindex="-1"
  {@attach modal}
  {onclose}
  onpointerdown={(event) => (pressedOutside = event.target === event.currentTarget)}
  onclick={(event) => pressedOutside && event.target === event.currentTarget && onclose()}
>
  <div class="head">
    <h2 {id}>{title}</h2>
    <Button kind="quiet" icon="close" label={t("page-close")} onclick={onclose} />
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="content" tabindex={wide ? 0 : undefined}>{@render children()}</div>
  {#if actions}<div class="actions">{@render actions()}</div>{/if}
</dialog>

<style>
  dialog {
    --top: clamp(16px, 50dvh - 340px, 160px);
    flex-direction: column;
    width: min(480px, 100vw - 32px);
    max-width: none;
    max-height: calc(100dvh - var(--top) - 24px);
    /* Hung from the top, so that nothing moves under the pointer when the content grows. */
    margin-top: var(--top);
    padding: 0;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-3);
    background: var(--surface);
    box-shadow: var(--shadow-3);
    color: var(--text);
    font: var(--text-m) / 1.4 var(--font);
    text-align: start;
    animation: rise var(--slow) var(--ease);
  }
  dialog[open] {
    display: flex;
  }
  dialog::backdrop {
    background: #1a0f0b99;
  }
  .wide {
    --top: 24px;
    width: min(920px, 100vw - 32px);
  }
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: var(--space-3) var(--space-3) var(--space-1) var(--space-5);
  }
  h2 {
    font-size: 1.4rem;
    overflow-wrap: anywhere;
  }
  .content {
    position: relative;
    padding: var(--space-2) var(--space-5) var(--space-5);
    overflow-y: auto;
    /* A shadow at the foot, which the content's own end covers, says that there is more below. */
    background:
      linear-gradient(transparent, var(--surface) 50%) bottom / 100% 32px no-repeat local,
      linear-gradient(transparent, #2b1b1733) bottom / 100% 14px no-repeat scroll;
    outline-offset: -3px;
    overscroll-behavior: contain;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    justify-content: end;
    padding: var(--space-3) var(--space-5);
    border-top: 1px solid var(--line);
    background: var(--page);
  }
  @media (min-width: 521px) {
    .corner {
      --top: calc(var(--bar-height) + var(--space-1));
      width: 320px;
      margin-right: var(--space-2);
      animation: none;
    }
    .corner::backdrop {
      background: #1a0f0b33;
    }
  }
  @media (max-width: 520px) {
    dialog,
    .wide {
      width: 100vw;
      max-height: calc(100dvh - 24px);
      margin-block: auto 0;
      border-width: 1px 0 0;
      border-radius: var(--radius-3) var(--radius-3) 0 0;
    }
    .head {
      padding: var(--space-2) var(--space-2) 0 var(--space-4);
    }
    .content,
    .actions {
      padding-inline: var(--space-4);
    }
    .actions > :global(*) {
      flex: 1 1 auto;
    }
  }
  @keyframes rise {
    from {
      translate: 0 24px;
    }
  }
</style>
