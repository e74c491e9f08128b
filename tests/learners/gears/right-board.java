import java.io.*;
import java.util.*;

public class Main {
    static int[][] wheel = new int[4][8];

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        for (int i = 0; i < 4; i++) {
            String s = br.readLine();
            for (int j = 0; j < 8; j++) {
                wheel[i][j] = s.charAt(j) - '0';
            }
        }
        // board: wheel steps=?
        int k = Integer.parseInt(br.readLine().trim());
        for (int i = 0; i < k; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int idx = Integer.parseInt(st.nextToken()) - 1;
            int dir = Integer.parseInt(st.nextToken());
            left(idx - 1, -dir);
            right(idx + 1, -dir);
            rotate(idx, dir);
            // board: wheel
        }
        int sum = 0;
        int point = 1;
        for (int i = 0; i < 4; i++) {
            sum += wheel[i][0] * point;
            point = point * 2;
        }
        System.out.println(sum);
    }

    // 끝까지 확인한 다음에 돌아오면서 돌린다
    static void left(int idx, int dir) {
        if (idx < 0) return;
        if (wheel[idx][2] != wheel[idx + 1][6]) {
            left(idx - 1, -dir);
            rotate(idx, dir);
        }
    }

    static void right(int idx, int dir) {
        if (idx > 3) return;
        if (wheel[idx][6] != wheel[idx - 1][2]) {
            right(idx + 1, -dir);
            rotate(idx, dir);
        }
    }

    static void rotate(int idx, int dir) {
        int[] temp = new int[8];
        for (int j = 0; j < 8; j++) {
            temp[(j + dir + 8) % 8] = wheel[idx][j];
        }
        wheel[idx] = temp;
    }
}
