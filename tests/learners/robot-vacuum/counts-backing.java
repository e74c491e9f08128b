import java.util.*;

public class Main {
    static int N, M, r, c, d, count;
    static int[][] room;
    static int[] dr = {-1, 0, 1, 0};
    static int[] dc = {0, 1, 0, -1};

    static boolean dirtyAround() {
        for (int i = 0; i < 4; i++) {
            if (room[r + dr[i]][c + dc[i]] == 0) return true;
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        M = sc.nextInt();
        r = sc.nextInt();
        c = sc.nextInt();
        d = sc.nextInt();
        room = new int[N][M];
        for (int i = 0; i < N; i++)
            for (int j = 0; j < M; j++) room[i][j] = sc.nextInt();

        while (true) {
            if (room[r][c] == 0) {
                room[r][c] = 2;
                count++;
            }
            if (dirtyAround()) {
                d = (d + 3) % 4;
                if (room[r + dr[d]][c + dc[d]] == 0) {
                    r += dr[d];
                    c += dc[d];
                }
            } else {
                int back = (d + 2) % 4;
                if (room[r + dr[back]][c + dc[back]] == 1) break;
                r += dr[back];
                c += dc[back];
                count += 1;
            }
        }
        System.out.println(count);
    }
}
