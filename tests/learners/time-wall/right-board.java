import java.util.ArrayList;
import java.util.Scanner;

public class Main {
    static int[] dx = {0, 0, 1, -1};
    static int[] dy = {1, -1, 0, 0};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int m = sc.nextInt();
        int f = sc.nextInt();

        int[][] ground = new int[n][n];
        int top = n, left = n;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                ground[i][j] = sc.nextInt();
                if (ground[i][j] == 3) {
                    top = Math.min(top, i);
                    left = Math.min(left, j);
                }
            }
        }

        // 윗면을 가운데에 둔 십자 전개도
        int size = 3 * m;
        int[][] net = new int[size][size];
        for (int i = 0; i < m; i++)
            for (int j = 0; j < m; j++) net[2 * m - 1 - j][2 * m + i] = sc.nextInt();
        for (int i = 0; i < m; i++)
            for (int j = 0; j < m; j++) net[m + j][m - 1 - i] = sc.nextInt();
        for (int i = 0; i < m; i++)
            for (int j = 0; j < m; j++) net[2 * m + i][m + j] = sc.nextInt();
        for (int i = 0; i < m; i++)
            for (int j = 0; j < m; j++) net[m - 1 - i][2 * m - 1 - j] = sc.nextInt();
        ArrayList<int[]> onCube = new ArrayList<>();
        for (int i = m; i < 2 * m; i++) {
            for (int j = m; j < 2 * m; j++) {
                net[i][j] = sc.nextInt();
                if (net[i][j] == 2) onCube.add(new int[] {i, j});
            }
        }

        // 이상 현상은 바닥에 5로 적는다
        int[][] strange = new int[f][4];
        boolean[] stopped = new boolean[f];
        for (int i = 0; i < f; i++) {
            for (int j = 0; j < 4; j++) strange[i][j] = sc.nextInt();
            ground[strange[i][0]][strange[i][1]] = 5;
        }

        ArrayList<int[]> onGround = new ArrayList<>();
        boolean[][] seen = new boolean[n][n];
        // board: seen marked!=0 changes steps=?
        int turn = 0;
        int answer = -1;
        while (answer == -1 && onCube.size() + onGround.size() > 0) {
            turn++;
            for (int i = 0; i < f; i++) {
                if (stopped[i] || turn % strange[i][3] != 0) continue;
                int x = strange[i][0] + dx[strange[i][2]];
                int y = strange[i][1] + dy[strange[i][2]];
                if (x >= 0 && y >= 0 && x < n && y < n && (ground[x][y] == 0 || ground[x][y] == 5)) {
                    ground[x][y] = 5;
                    strange[i][0] = x;
                    strange[i][1] = y;
                } else {
                    stopped[i] = true;
                }
            }

            ArrayList<int[]> nextCube = new ArrayList<>();
            ArrayList<int[]> tries = new ArrayList<>();
            for (int[] p : onCube) {
                for (int d = 0; d < 4; d++) {
                    int x = p[0] + dx[d];
                    int y = p[1] + dy[d];
                    if (x == -1) tries.add(new int[] {top - 1, left + y - m});
                    else if (x == size) tries.add(new int[] {top + m, left + y - m});
                    else if (y == -1) tries.add(new int[] {top + x - m, left - 1});
                    else if (y == size) tries.add(new int[] {top + x - m, left + m});
                    else {
                        // 전개도의 빈 귀퉁이면 대각선 대칭 위치로 넘어간다
                        if (x / m != 1 && y / m != 1) {
                            if (x / m == y / m) {
                                x = p[1];
                                y = p[0];
                            } else {
                                x = size - 1 - p[1];
                                y = size - 1 - p[0];
                            }
                        }
                        if (net[x][y] == 0) {
                            net[x][y] = 2;
                            nextCube.add(new int[] {x, y});
                        }
                    }
                }
            }
            for (int[] p : onGround) {
                for (int d = 0; d < 4; d++) tries.add(new int[] {p[0] + dx[d], p[1] + dy[d]});
            }

            onCube = nextCube;
            onGround = new ArrayList<>();
            for (int[] p : tries) {
                int x = p[0], y = p[1];
                if (x < 0 || y < 0 || x >= n || y >= n) continue;
                if (ground[x][y] == 4) answer = turn;
                if (ground[x][y] == 0 && !seen[x][y]) {
                    seen[x][y] = true;
                    onGround.add(p);
                }
            }
            // board: seen
        }
        System.out.println(answer);
    }
}
