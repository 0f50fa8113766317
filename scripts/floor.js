/** The oldest browsers that run the lab. Chrome 109 and Firefox 115 are the last on Windows 7. */
export const floor = { chrome: 109, firefox: 115, safari: 16.4 };
