import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Puts calls of {@link TraceHooks} into a program's class files, and numbers what they speak of. */
final class TraceRewriter {
  private static final int SIPUSH = 17;
  private static final int ALOAD = 25;
  private static final int ASTORE = 58;
  private static final int ASTORE_0 = 75;
  private static final int IASTORE = 79;
  private static final int DUP = 89;
  private static final int IRETURN = 172;
  private static final int RETURN = 177;
  private static final int PUTSTATIC = 179;
  private static final int PUTFIELD = 181;
  private static final int INVOKEVIRTUAL = 182;
  private static final int INVOKESTATIC = 184;
  private static final int INVOKEINTERFACE = 185;
  /** The type that each instruction from iastore on stores. */
  private static final String STORED_TYPES = "IJFDLBCS";
  private static final String OBJECT = "Ljava/lang/Object;";
  private static final List<String> READERS_OF_ARRAYS = Arrays.asList(
      "<init>", "append", "asList", "binarySearch", "clone", "copyOf", "copyOfRange", "deepEquals",
      "deepToString", "equals", "format", "hashCode", "join", "of", "print", "printf", "println",
      "stream", "toString", "valueOf", "write");

  /** Each as the log spells it. */
  final List<String> variables = new ArrayList<>();
  final List<String> places = new ArrayList<>();
  final List<int[]> localsOfMethod = new ArrayList<>();

  private final String mainClass;
  private final boolean followsArrays;
  private TraceConstants constants;
  private TraceCode code;
  private String scope;

  TraceRewriter(String mainClass, boolean followsArrays) {
    this.mainClass = mainClass.replace('.', '/');
    this.followsArrays = followsArrays;
  }

  /** See JVMS 4.1. */
  byte[] rewrite(byte[] classFile) throws IOException {
    ByteBuffer in = ByteBuffer.wrap(classFile);
    constants = new TraceConstants(in);
    ByteArrayOutputStream members = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(members);
    out.write(take(in, 6));
    out.write(take(in, 2 * copyShort(in, out)));
    copyMembers(in, out);  // The fields,
    copyMembers(in, out);  // and the methods.
    out.write(take(in, in.remaining()));

    ByteArrayOutputStream whole = new ByteArrayOutputStream();
    constants.writeTo(new DataOutputStream(whole));
    members.writeTo(whole);
    return whole.toByteArray();
  }

  private static byte[] take(ByteBuffer in, int size) {
    byte[] bytes = new byte[size];
    in.get(bytes);
    return bytes;
  }

  private static int copyShort(ByteBuffer in, DataOutputStream out) throws IOException {
    int value = in.getChar();
    out.writeShort(value);
    return value;
  }

  private void copyMembers(ByteBuffer in, DataOutputStream out) throws IOException {
    for (int members = copyShort(in, out); members > 0; members--) {
      copyShort(in, out);
      String name = constants.text(copyShort(in, out));
      copyShort(in, out);
      for (int attributes = copyShort(in, out); attributes > 0; attributes--) {
        boolean isCode = constants.text(copyShort(in, out)).equals("Code");
        byte[] attribute = take(in, in.getInt());
        if (isCode) {
          scope = name.startsWith("lambda$") ? name.split("\\$")[1] : name;
          code = new TraceCode(ByteBuffer.wrap(attribute), constants);
          attribute = rewriteCode();
        }
        out.writeInt(attribute.length);
        out.write(attribute);
      }
    }
  }

  private byte[] rewriteCode() throws IOException {
    Set<Integer> placeStarts = new HashSet<>(code.lines.keySet());
    for (int at = 0; at < code.size(); at = code.next(at)) {
      placeStarts.add(code.targetOf(at));
    }
    int entry = places.size();
    addPlace(entry, 0);
    int method = addEntry();
    for (int at = 0; at < code.size(); at = code.next(at)) {
      code.label(at);
      if (placeStarts.contains(at)) {
        addPlace(entry, at);
      }
      int opcode = code.byteAt(at);
      if (method >= 0 && opcode >= IRETURN && opcode <= RETURN) {
        callHook("leave", "II", method, code.lineAt(at));
      }
      if (opcode == INVOKESTATIC && calls(at, "java/lang/System", "exit")) {
        callHook("exit", "I");
      } else if (followsArrays) {
        rewriteInstruction(at);
      } else {
        code.copyInstruction(at);
      }
    }
    return code.finish();
  }

  private void addPlace(int entry, int at) throws IOException {
    callHook("visit", "I", places.size());
    places.add("place " + places.size() + " " + entry + " " + code.lineAt(at));
  }

  /** Returns the method's number, or -1 if it has no local to follow. */
  private int addEntry() throws IOException {
    for (int index = code.locals.size(); index-- > 0;) {
      if (!followsArrays || !isBoard(code.locals.get(index).type)) {
        code.locals.remove(index);
      }
    }
    if (code.locals.isEmpty()) {
      return -1;
    }
    int[] numbers = new int[code.locals.size()];
    callHook("enter", "I", localsOfMethod.size());
    for (int index = 0; index < numbers.length; index++) {
      TraceCode.Local local = code.locals.get(index);
      numbers[index] = variable(local.type, local.name, scope);
      if (local.start == 0) {
        bindLocal(local, 0);
      }
    }
    localsOfMethod.add(numbers);
    return localsOfMethod.size() - 1;
  }

  private void rewriteInstruction(int at) throws IOException {
    int opcode = code.byteAt(at);
    int line = code.lineAt(at);
    if (opcode >= IASTORE && opcode < IASTORE + STORED_TYPES.length()) {
      String value = asParameter(STORED_TYPES.charAt(opcode - IASTORE));
      if (value != null) {
        callHook("store", OBJECT + "I" + value + "I", line);
        return;
      }
    } else if (opcode >= INVOKEVIRTUAL && opcode <= INVOKEINTERFACE) {
      rewriteCall(at, line);
      return;
    } else if (opcode == PUTSTATIC || opcode == PUTFIELD) {
      bindField(code.shortAt(at + 1), line);
    }
    code.copyInstruction(at);
    for (TraceCode.Local local : code.locals) {
      if (local.slot == slotStoredAt(at) && local.start <= code.next(at) && at < local.end) {
        bindLocal(local, at);
      }
    }
  }

  private void rewriteCall(int at, int line) throws IOException {
    int method = code.shortAt(at + 1);
    String type = constants.typeOf(method);
    String parameters = type.substring(1, type.indexOf(')'));
    if (calls(at, "java/lang/System", "arraycopy")) {
      callHook("arraycopy", parameters + "I", line);
    } else if (calls(at, "java/util/Arrays", "fill") && asParameter(type.charAt(2)) != null) {
      String range = parameters.matches("\\[(.|L.*?;)II.+") ? "II" : "";
      callHook("fill", OBJECT + range + asParameter(type.charAt(2)) + "I", line);
    } else {
      code.copyInstruction(at);
      String owner = constants.ownerOf(method);
      // Collections may be given a view by Arrays.asList.
      boolean getsArray = parameters.contains("[") || owner.equals("java/util/Collections");
      if (owner.startsWith("java/") && getsArray
          && !READERS_OF_ARRAYS.contains(constants.nameOf(method))) {
        callHook("readAgain", "I", line);
      }
    }
  }

  private boolean calls(int at, String owner, String name) {
    int method = code.shortAt(at + 1);
    return constants.ownerOf(method).equals(owner) && constants.nameOf(method).equals(name);
  }

  /** How a hook takes an item of this type. Null for floating point, which no hook takes. */
  private static String asParameter(char type) {
    return "IZBCS".indexOf(type) >= 0 ? "I" : type == 'J' ? "J" : type == 'L' ? OBJECT : null;
  }

  private static boolean isBoard(String type) {
    return type.length() == 3 && type.startsWith("[[") && asParameter(type.charAt(2)) != null;
  }

  private int slotStoredAt(int at) {
    int opcode = code.byteAt(at);
    if (opcode == TraceCode.WIDE && code.byteAt(at + 1) == ASTORE) {
      return code.shortAt(at + 2);
    }
    if (opcode >= ASTORE_0 && opcode < ASTORE_0 + 4) {
      return opcode - ASTORE_0;
    }
    return opcode == ASTORE ? code.byteAt(at + 1) : -1;
  }

  private int variable(String type, String name, String function) {
    String kind = type.endsWith("C") ? "c" : type.endsWith("Z") ? "t" : "n";
    String title = " " + name + " " + function;
    for (int known = 0; known < variables.size(); known++) {
      if (variables.get(known).substring(1).equals(title)) {
        return known;
      }
    }
    variables.add(kind + title);
    return variables.size() - 1;
  }

  private void bindField(int field, int line) throws IOException {
    String name = constants.nameOf(field);
    if (!isBoard(constants.typeOf(field)) || name.startsWith("val$")) {
      return;
    }
    String owner = constants.ownerOf(field);
    if (!owner.equals(mainClass)) {
      int start = Math.max(owner.lastIndexOf('/'), owner.lastIndexOf('$')) + 1;
      name = owner.substring(start) + "." + name;
    }
    code.write(DUP);
    callHook("bind", "[" + OBJECT + "II", variable(constants.typeOf(field), name, ""), line);
  }

  private void bindLocal(TraceCode.Local local, int at) throws IOException {
    code.write(TraceCode.WIDE);
    code.write(ALOAD, local.slot);
    callHook("bind", "[" + OBJECT + "II", variable(local.type, local.name, scope), code.lineAt(at));
  }

  /** Its first parameters are on the stack already, and its last are the given numbers. */
  private void callHook(String name, String parameters, int... numbers) throws IOException {
    for (int number : numbers) {
      code.write(SIPUSH, number);
    }
    code.write(INVOKESTATIC, constants.hook(name, parameters));
  }
}
