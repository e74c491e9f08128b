import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/**
 * A method's Code attribute, and a copy of it that is written instruction by instruction with others
 * put in between. The copy has no stack maps, so it must not be verified. See JVMS 4.7.3 and 6.5.
 */
final class TraceCode {
  static final int WIDE = 196;
  private static final int IINC = 132;
  private static final int TABLESWITCH = 170;
  private static final int LOOKUPSWITCH = 171;
  private static final int GOTO_W = 200;
  private static final int STACK_FOR_HOOKS = 4;
  /** By opcode, 50 to a line. 0 is for those whose length varies. */
  private static final String LENGTHS = ""
      + "11111111111111112323322222111111111111111111111111"
      + "11112222211111111111111111111111111111111111111111"
      + "11111111111111111111111111111111311111111111111111"
      + "11133333333333333332001111113333333553231133110433"
      + "55";

  /** An entry of the LocalVariableTable. */
  static final class Local {
    int start;
    int end;
    String name;
    String type;
    int slot;
  }

  final TreeMap<Integer, Integer> lines = new TreeMap<>();
  final List<Local> locals = new ArrayList<>();

  private final int maxStack;
  private final int maxLocals;
  private final ByteBuffer code;
  private final int[] handlers;  // Four numbers each, of which the first three are offsets.
  private final ByteBuffer copy = ByteBuffer.allocate(0xFFFF);
  private final int[] moved;
  /** For each jump: where its distance is in the copy, its size, its origin, and its old target. */
  private final List<int[]> jumps = new ArrayList<>();

  TraceCode(ByteBuffer attribute, TraceConstants constants) {
    maxStack = attribute.getChar();
    maxLocals = attribute.getChar();
    code = ByteBuffer.allocate(attribute.getInt());
    attribute.get(code.array());
    moved = new int[size() + 1];
    handlers = new int[4 * attribute.getChar()];
    for (int index = 0; index < handlers.length; index++) {
      handlers[index] = attribute.getChar();
    }
    for (int tables = attribute.getChar(); tables > 0; tables--) {
      String name = constants.text(attribute.getChar());
      ByteBuffer table = ByteBuffer.allocate(attribute.getInt());
      attribute.get(table.array());
      for (int rows = table.getChar(); rows > 0; rows--) {
        if (name.equals("LineNumberTable")) {
          lines.put((int) table.getChar(), (int) table.getChar());
        } else if (name.equals("LocalVariableTable")) {
          Local local = new Local();
          local.start = table.getChar();
          local.end = local.start + table.getChar();
          local.name = constants.text(table.getChar());
          local.type = constants.text(table.getChar());
          local.slot = table.getChar();
          locals.add(local);
        }
      }
    }
  }

  int size() {
    return code.capacity();
  }

  int byteAt(int at) {
    return code.get(at) & 0xFF;
  }

  int shortAt(int at) {
    return code.getChar(at);
  }

  int lineAt(int at) {
    return lines.floorKey(at) == null ? 0 : lines.floorEntry(at).getValue();
  }

  int next(int at) {
    int table = (at + 4) & ~3;
    switch (byteAt(at)) {
      case WIDE:
        return at + (byteAt(at + 1) == IINC ? 6 : 4);
      case TABLESWITCH:
        return table + 12 + 4 * (code.getInt(table + 8) - code.getInt(table + 4) + 1);
      case LOOKUPSWITCH:
        return table + 8 + 8 * code.getInt(table + 4);
      default:
        return at + LENGTHS.charAt(byteAt(at)) - '0';
    }
  }

  /** Where an instruction with a distance of two bytes may jump to, or else -1. */
  int targetOf(int at) {
    int opcode = byteAt(at);
    boolean jumpsNear = (opcode >= 153 && opcode <= 168) || opcode == 198 || opcode == 199;
    return jumpsNear ? at + code.getShort(at + 1) : -1;
  }

  /** Jumps to this old offset are to lead to whatever is written next. */
  void label(int at) {
    moved[at] = copy.position();
  }

  void write(int opcode) {
    copy.put((byte) opcode);
  }

  void write(int opcode, int operand) {
    copy.put((byte) opcode).putShort((short) operand);
  }

  void copyInstruction(int at) {
    int opcode = byteAt(at);
    int origin = copy.position();
    write(opcode);
    if (opcode == TABLESWITCH || opcode == LOOKUPSWITCH) {
      copy.put(new byte[-copy.position() & 3]);
      int table = (at + 4) & ~3;
      for (int word = 0; table + 4 * word < next(at); word++) {
        int value = code.getInt(table + 4 * word);
        if (word == 0 || (word >= 3 && (opcode == TABLESWITCH || word % 2 == 1))) {
          jumps.add(new int[] {copy.position(), 4, origin, at + value});
        }
        copy.putInt(value);
      }
      return;
    }
    if (opcode == GOTO_W) {
      jumps.add(new int[] {copy.position(), 4, origin, at + code.getInt(at + 1)});
    } else if (targetOf(at) >= 0) {
      jumps.add(new int[] {copy.position(), 2, origin, targetOf(at)});
    }
    copy.put(code.array(), at + 1, next(at) - at - 1);
  }

  /** The copy, as a Code attribute. */
  byte[] finish() throws IOException {
    label(size());
    for (int[] jump : jumps) {
      int distance = moved[jump[3]] - jump[2];
      if (jump[1] == 4) {
        copy.putInt(jump[0], distance);
      } else if (distance == (short) distance) {
        copy.putShort(jump[0], (short) distance);
      } else {
        throw new IOException("a method is too long to trace");
      }
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeShort(maxStack + STACK_FOR_HOOKS);
    out.writeShort(maxLocals);
    out.writeInt(copy.position());
    out.write(copy.array(), 0, copy.position());
    out.writeShort(handlers.length / 4);
    for (int index = 0; index < handlers.length; index++) {
      out.writeShort(index % 4 == 3 ? handlers[index] : moved[handlers[index]]);
    }
    out.writeShort(0);
    return bytes.toByteArray();
  }
}
