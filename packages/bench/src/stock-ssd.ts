import { faceApiModelFolder, loadFaceApi } from '@reunion/face-search/face-api';
import sharp from 'sharp';

/**
 * The baseline for speed: face-api as its documentation uses it, with SSD MobileNet, 68 landmarks
 * and a descriptor for every face, on the WebAssembly backend. The function counts a photo's faces.
 */
export async function loadStockSsd(): Promise<(photo: Uint8Array) => Promise<number>> {
  const faceapi = await loadFaceApi();
  const models = faceApiModelFolder();
  await faceapi.nets.ssdMobilenetv1.loadFromDisk(models);
  await faceapi.nets.faceLandmark68Net.loadFromDisk(models);
  await faceapi.nets.faceRecognitionNet.loadFromDisk(models);

  return async (photo) => {
    const { data, info } = await sharp(photo)
      .removeAlpha()
      .toColourspace('srgb')
      .raw()
      .toBuffer({ resolveWithObject: true });
    const image = faceapi.tf.tensor3d(data, [info.height, info.width, 3], 'int32');
    try {
      const faces = await faceapi
        .detectAllFaces(image, new faceapi.SsdMobilenetv1Options())
        .withFaceLandmarks()
        .withFaceDescriptors();
      return faces.length;
    } finally {
      image.dispose();
    }
  };
}
