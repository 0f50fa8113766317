import { css } from "lit";

export const embedStyles = css`
  :host {
    display: grid;
    grid-template-columns: 350px minmax(0, 1fr);
    gap: 12px 20px;
    align-items: start;
  }
  .choices {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .warning {
    padding-block: 4px;
    font-size: 13px;
  }
  fieldset {
    display: grid;
    grid-template-columns: 1fr 1fr;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0;
    font-weight: 600;
  }
  label {
    display: flex;
    gap: 6px;
    align-items: center;
    min-height: 26px;
  }
  input {
    margin: 0;
  }
  .menus {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  select {
    flex: auto;
  }
  .preview {
    max-height: max(300px, 100dvh - 250px);
    overflow: auto;
  }
  .preview [data-theme] {
    padding: 10px;
    background: var(--page);
  }
  /* On a laptop, all of it fits beside the choices. */
  @media (min-width: 1100px) and (max-height: 900px) {
    .preview [data-theme] {
      zoom: 0.75;
    }
  }
  @media (max-width: 800px) {
    :host {
      grid-template-columns: minmax(0, 1fr);
    }
    .preview {
      max-height: none;
    }
  }
`;
