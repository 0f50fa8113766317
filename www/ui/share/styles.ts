import { css } from "lit";

export const warningStyles = css`
  .warning {
    padding: 8px 12px;
    border-radius: 10px;
    background: var(--caution);
  }
  .warning,
  .hint {
    overflow-wrap: anywhere;
  }
`;

export const shareStyles = css`
  :host {
    --dialog-width: 660px;
  }
  :host([tab="embed"]:not([reading])) {
    --dialog-width: 1140px;
  }
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
  .segments > * {
    flex-basis: 0;
  }
  .caption {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 12px;
    align-items: start;
  }
  .caption label {
    display: grid;
    flex: 1 1 180px;
    gap: 2px;
    font-weight: 600;
  }
  .caption label:last-child {
    flex-grow: 3;
  }
  .caption :is(input, textarea) {
    width: 100%;
    font-weight: 400;
  }
  textarea {
    max-height: 7em;
    field-sizing: content;
    resize: vertical;
  }
  ::placeholder {
    color: var(--muted);
  }
  .local {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 14px;
    align-items: center;
  }
  .local .actions {
    flex: 1 1 480px;
    gap: 8px;
    align-items: start;
  }
  pl-published-address {
    flex: 1 1 260px;
  }
  @media (min-width: 601px) {
    /* The tabs stay under the pointer as the height changes. */
    dialog {
      margin-top: 16px;
    }
  }
`;
