const LONG_SIDE = 1200;

/** The server takes no SVG, which can hold a script. Drawn as a picture here, it runs none. */
export async function svgToPng(file: File): Promise<File> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    const scale = LONG_SIDE / Math.max(image.width, image.height);
    const canvas = document.createElement('canvas');
    canvas.width = Math.ceil(image.width * scale);
    canvas.height = Math.ceil(image.height * scale);
    canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
    const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    return png ? new File([png], file.name) : file;
  } catch {
    // The server then says what is wrong with it.
    return file;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
