// Files to and from the reader's disk.

/** As in Python, for which one byte more is enough to refuse a file. */
export const LARGEST_FILE = 5 * 1024 * 1024;

/** @param {string} name @param {BlobPart} content @param {string} [type] */
export function download(name, content, type = "application/json") {
  const address = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/**
 * Python gets the bytes, since it is Python that knows about encodings.
 * @param {File} file
 * @returns {Promise<{file: string, content: string}>} The name, and the content in base64.
 */
export function upload(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => {
      resolve({ file: file.name, content: String(reader.result).split("base64,")[1] ?? "" });
    };
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file.slice(0, LARGEST_FILE + 1));
  });
}
