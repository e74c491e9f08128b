import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/** A class file's constant pool, to which references to hooks can be added. See JVMS 4.4. */
final class TraceConstants {
  private static final int UTF8 = 1;
  private static final int CLASS = 7;
  private static final int METHOD = 10;
  private static final int NAME_AND_TYPE = 12;
  private static final int FIRST = 10;
  private static final int[] SIZE_BY_TAG =
      {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

  private final ByteBuffer file;
  private final int[] starts;
  private final int end;
  private final ByteArrayOutputStream addedBytes = new ByteArrayOutputStream();
  private final DataOutputStream added = new DataOutputStream(addedBytes);
  private final Map<String, Integer> hooks = new HashMap<>();
  private int count;

  /** Leaves {@code file} just after the pool. */
  TraceConstants(ByteBuffer file) {
    this.file = file;
    count = file.getChar(FIRST - 2);
    starts = new int[count];
    int at = FIRST;
    for (int index = 1; index < count; index++) {
      int tag = file.get(at);
      starts[index] = at + 1;
      at += 1 + SIZE_BY_TAG[tag] + (tag == UTF8 ? file.getChar(at + 1) : 0);
      index += SIZE_BY_TAG[tag] == 8 ? 1 : 0;
    }
    end = at;
    file.position(end);
  }

  String text(int index) {
    int at = starts[index];
    return new String(file.array(), at + 2, file.getChar(at), StandardCharsets.UTF_8);
  }

  String className(int index) {
    return text(part(index, 0));
  }

  String ownerOf(int member) {
    return className(part(member, 0));
  }

  String nameOf(int member) {
    return text(part(part(member, 1), 0));
  }

  String typeOf(int member) {
    return text(part(part(member, 1), 1));
  }

  /** The index of a method of {@link TraceHooks}. */
  int hook(String name, String parameters) throws IOException {
    if (!hooks.containsKey(name + parameters)) {
      int owner = add(CLASS, add(TraceHooks.class.getName()));
      int signature = add(NAME_AND_TYPE, add(name), add("(" + parameters + ")V"));
      hooks.put(name + parameters, add(METHOD, owner, signature));
    }
    return hooks.get(name + parameters);
  }

  /** Writes the class file up to the end of the pool. */
  void writeTo(DataOutputStream out) throws IOException {
    out.write(file.array(), 0, FIRST - 2);
    out.writeShort(count);
    out.write(file.array(), FIRST, end - FIRST);
    addedBytes.writeTo(out);
  }

  private int part(int index, int which) {
    return file.getChar(starts[index] + 2 * which);
  }

  private int add(String text) throws IOException {
    added.writeByte(UTF8);
    added.writeUTF(text);
    return count++;
  }

  private int add(int tag, int... parts) throws IOException {
    added.writeByte(tag);
    for (int part : parts) {
      added.writeShort(part);
    }
    return count++;
  }
}
