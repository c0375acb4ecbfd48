"""The means of drawing: meshes, shaders, textures, buffers and the camera's lens."""
